"""`bot.ui.story`: the narration, always in Discord's markup."""

from functools import partial

from bot.text import narration
from bot.ui.framework import post
from bot.ui.framework.markup import DISCORD
from bot.ui.messages import board

labels = partial(narration.labels, markup=DISCORD)
events = partial(narration.events, markup=DISCORD)
score = partial(narration.score, markup=DISCORD)
rating_change, fitted, tell = narration.rating_change, post.fitted, board.text
