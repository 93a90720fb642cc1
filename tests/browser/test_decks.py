"""The host brings their own cards, on a phone."""

from pathlib import Path

from PIL import ExifTags, Image
from playwright.async_api import expect

from tablee.protocol.client import Client, create_room
from tests.browser.screens import in_phase, sit_down
from tests.decks.samples import album, events, saved

TYPED = ["<b>x</b>", "Expo 1889", "Q&A + C++"]
TABLE = events(10) + "Expo 1889;1889\nQ&A + C++;1985\n<b>x</b>;1993"


def files(contents):
    return [{"name": name, "mimeType": "", "buffer": content} for name, content in contents.items()]


async def test_a_pasted_table_is_mended_shown_covered_played_and_used_again(screens, server):
    code = await create_room(server.url, "timeline", hourglass=None)
    ana = await screens.seated(code, "Ana")
    await ana.get_by_text("Your own cards").click()
    async with ana.expect_download() as download:
        await ana.get_by_role("link", name="Download a template").click()
    assert Path(await (await download.value).path()).read_text("utf-8-sig").startswith("text,year")

    screens.expected.append("422")
    pasted = ana.get_by_label("Or paste rows")
    await pasted.fill(TABLE + "\nSome day;14/07/89")
    await ana.get_by_role("button", name="Read the list").click()
    await expect(ana.get_by_role("alert").filter(has_text="Row 15")).to_contain_text("which century")
    await expect(pasted).to_have_value(TABLE + "\nSome day;14/07/89")
    await screens.check(ana, "decks-refused")

    await pasted.fill(TABLE)
    await ana.get_by_role("button", name="Read the list").click()
    await ana.get_by_role("button", name="Show more").click()
    read = ana.get_by_role("list", name="What was read").locator("bdi")
    await expect(read).to_have_text([*TYPED[:2], *(f"Our event {n:05}" for n in range(10)), TYPED[2]])
    await expect(ana.get_by_role("listitem").filter(has_text="Row 12")).to_contain_text("Expo 1889")
    await expect(pasted).to_have_value("")
    shown = await ana.locator("details", has=pasted).inner_html()
    assert [year for year in ("1985", "1993", "7003") if year in shown] == []
    await screens.check(ana, "decks-read")
    deck_id = await ana.get_by_label("This deck’s id").input_value()

    async with Client(server.url, code) as bob:
        await bob.join("Bob")
        await ana.get_by_label("mixed with ours").check()
        await bob.until(lambda view: view["room"]["options"]["mix"])
        await ana.get_by_label("Our cards only").check()
        await bob.until(lambda view: not view["room"]["own_deck"])
        await ana.get_by_label("These cards only").check()
        await bob.until(lambda view: view["room"]["own_deck"] and not view["room"]["options"]["mix"])
        table = await screens.shared(code)
        await ana.get_by_role("button", name="Deal the cards").click()
        await in_phase(table, (await bob.until(lambda view: view["phase"]))["phase"])
        for text in TYPED:
            await expect(ana.get_by_text(text, exact=True).first).to_be_attached()

    await ana.goto(f"{server.url}/r/{await create_room(server.url, 'timeline')}")
    await sit_down(ana, "Ana")
    await ana.get_by_text("Your own cards").click()
    await expect(ana.get_by_role("button", name="Pasted list 13 cards")).to_be_visible()
    await ana.get_by_label("Or use a deck’s id").fill(f" {deck_id.upper()} ")
    await ana.keyboard.press("Enter")
    await expect(ana.get_by_label("These cards only")).to_be_checked()


async def test_a_dropped_file_then_many_photos_in_french(screens, server):
    code = await create_room(server.url, "quiz")
    zoe = await screens.seated(code, "Zoé", lang="fr", dark=True)
    await zoe.get_by_text("Vos propres cartes").click()
    await expect(zoe.get_by_text("Choisir un fichier")).to_be_visible()
    table = (
        "Nos questions\nHauteur de ces voisins;Zoé;1,62;Ana;1,70;Léon;1,85\nÂge;Le chat;3;Le chien;7;Mamie;80"
    )
    table = table.replace("\n", "\ntexte;a;valeur a;b;valeur b;c;valeur c\n", 1)
    drop = await zoe.evaluate_handle(
        "text => { const t = new DataTransfer(); t.items.add(new File([text], 'noël.csv')); return t }", table
    )
    await zoe.dispatch_event("main", "drop", {"dataTransfer": drop})
    await expect(zoe.get_by_role("heading", name="noël.csv · 2 cartes")).to_be_visible()
    await expect(zoe.get_by_text("Ligne 1\u00a0: Ce qui précède les en-têtes")).to_be_visible()
    await expect(zoe.get_by_text("Ana · Léon · Zoé")).to_be_visible()
    await expect(zoe.get_by_label("mêlées aux nôtres")).to_be_checked()
    await screens.check(zoe, "decks-questions")

    await zoe.goto(f"{server.url}/r/{await create_room(server.url, 'storyteller')}")
    await sit_down(zoe, "Zoé")
    await zoe.get_by_text("Vos propres cartes").click()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = saved(Image.effect_noise((1600, 1200), 60), exif=exif.tobytes())
    photos = {"Grand-père.jpg": sideways, **album(6), "film.mov": b"\0\0\0\x14ftypqt  "}
    await zoe.get_by_label("Choisir des photos").set_input_files(files(photos))
    await expect(zoe.get_by_role("heading", name="Photos · 7 cartes")).to_be_visible()
    await expect(zoe.get_by_role("listitem").filter(has_text="film.mov")).to_contain_text("pas une image")
    await screens.check(zoe, "decks-photos")
    size = await zoe.get_by_alt_text("Grand-père").evaluate("img => [img.naturalWidth, img.naturalHeight]")
    assert size == [768, 1024]
