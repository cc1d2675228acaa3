"""The privacy notice."""

from bot.host.policy import Policy
from bot.locales import Words


def notice(say: Words, policy: Policy, contact: str) -> str:
    return say("privacy", days=policy.erase_after_days or 0, contact=contact)
