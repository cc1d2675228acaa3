from render.ink.cache import Cache


def test_the_cache_keeps_what_was_used_last_within_its_budget():
    made = []

    @Cache(budget=25_000)
    def block(name):
        made.append(name)
        return bytes(10_000)

    for name in "abacab":
        block(name)
    assert made == list("abcb")
