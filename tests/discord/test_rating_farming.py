async def test_the_final_board_says_when_a_short_game_did_not_count(club):
    for counted in (True, True, False):
        await club.start("tritium", rated=True)
        await club.moves("o a1", "o a2")
        await club.resign(club.ben)
        assert ("Not rated: these players" not in club.last().text) == counted
