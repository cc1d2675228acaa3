"""`bot.ui.wording`, which was split into phrases and Discord's markup."""

from bot.text.phrases import *  # noqa: F403
from bot.ui.framework.markup import bold, inert, link, match_link, mention, timestamp  # noqa: F401
