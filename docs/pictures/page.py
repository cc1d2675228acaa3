"""Redraws the picture of the web board from the demo. It needs Chromium.

python -m docs.pictures.page
"""

import asyncio
import re
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from games import notation
from tests.support import reference
from tests.support.browser import Screen, chromium
from tests.support.process import running_demo

WIDTH, HEIGHT, GAP = 780, 1328, 24


async def play(screen: Screen, address: str, game: str, moves: list[str]) -> None:
    await screen.page.goto(address)
    await screen.page.get_by_role("region", name=game).get_by_text("friend").tap()
    for version, move in enumerate(moves, 1):
        await screen.reaches(version=version)
        api = screen.page.url.replace("/game", "/api/game")
        body, origin = {"version": version, "move": move}, {"Origin": address.rstrip("/")}
        await screen.page.request.post(f"{api}/move", data=body, headers=origin)
    await screen.reaches(version=len(moves) + 1)


def opening(game: str, size: int, turns: int) -> list[str]:
    usual = (g for g in reference.games(game) if g["options"].get("form") != "short")
    played = next(g for g in usual if g["options"]["size"] == size and g["steps"][turns + 9 :])
    return [move for _, move in reference.turns(played)[:turns]]


async def screens(address: str) -> list[bytes]:
    async with chromium() as browser:
        screen = await Screen.open(browser, address, device_scale_factor=2)
        await play(screen, address, "Tritium", opening("tritium", 5, 34))
        await screen.touch("Purple")
        shots = [await screen.page.screenshot()]
        await play(screen, address, "Tricouleur", opening("tricouleur", 8, 22))
        await screen.page.locator(".cell.ready").nth(3).tap()
        shots.append(await screen.page.screenshot())
        await play(screen, address, "TriHex", ["h2-g2"])
        await screen.touch("Explore")
        for done, move in enumerate(["b8-b7", "b5-b6", "h4-g5"], 1):
            await screen.reaches(stage="explore")
            await screen.touch(*notation.steps(move))
            await expect(screen.page.locator(".move")).to_have_count(done)
        await screen.touch("b7")
        return [*shots, await screen.page.screenshot()]


async def main() -> None:
    async with running_demo(None, "demo") as told:
        shots = await screens(re.search(r"http://\S+", told)[0])
    sheet = Image.new("RGB", (len(shots) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    for number, shot in enumerate(shots):
        sheet.paste(Image.open(BytesIO(shot)), (number * (WIDTH + GAP), 0))
    sheet.quantize(255, dither=Image.Dither.NONE).save(Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    asyncio.run(main())
