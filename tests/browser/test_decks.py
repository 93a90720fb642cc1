"""People make their own cards on a phone: a deck in the editor, and a common pot in the lobby."""

import json
from pathlib import Path

from PIL import ExifTags, Image
from playwright.async_api import expect

from tablee.protocol.client import create_room
from tests.browser.screens import button, in_phase, sit_down
from tests.decks.samples import album, events, photo, saved, uploaded, workbook

MESSY = """1. 14 July 1789 - The Bastille falls
2. 26 August 1789 - <b>The rights of man</b>

3. 5 May 1789 - The Estates meet
4. 20/06/89 - Q&A on a tennis court
5. 5 October 1789 - The march on Versailles
"""


def files(contents):
    return [{"name": name, "mimeType": "", "buffer": content} for name, content in contents.items()]


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


async def values(fields):
    return await fields.evaluate_all("fields => fields.map(field => field.value)")


async def drafted(page, text):
    """Waits until the browser has stored a draft that holds this text."""
    stored = """() => new Promise(done => { indexedDB.open('tablee').onsuccess = ({ target }) => {
      const all = target.result.transaction('drafts').objectStore('drafts').getAll();
      all.onsuccess = () => done(JSON.stringify(all.result));
    } })"""
    for _ in range(100):
        if text in await page.evaluate(stored):
            return
    raise AssertionError(f"No draft holds {text}.")


async def test_a_messy_list_is_mended_played_and_edited_from_another_browser(screens, server, join):
    ana = await screens.phone()
    await ana.goto(f"{server.url}/decks")
    await button(ana, "Chronology").click()
    await ana.get_by_label("Name of the deck").fill("1789")
    await button(ana, "Paste a list").click()
    await ana.get_by_label("Paste or type here").fill(MESSY)
    await button(ana, "Read the list").click()
    faulty = ana.locator("[aria-invalid=true]")
    await expect(faulty).to_be_focused()
    await expect(ana.get_by_role("listitem").filter(has=faulty)).to_contain_text("which century")
    titles, dates = field(ana, "Event"), field(ana, "Year or date")
    assert await values(dates) == ["20/06/89"]
    assert (await values(titles))[:3] == [
        "Q&A on a tennis court",
        "<b>The rights of man</b>",
        "The Bastille falls",
    ]
    await screens.check(ana, "decks-mending")
    await faulty.fill("20/06/1789")
    await drafted(ana, "20/06/1789")
    await ana.reload()
    await button(ana, "Save").click()
    await expect(ana.get_by_text("5 cards saved. That is too few for a match")).to_be_visible()
    await ana.get_by_text("Share, export or delete").click()
    await screens.check(ana, "decks-saved")
    private = await ana.get_by_label("Private link to edit").input_value()
    public, key = private.split("#key=")
    assert await ana.get_by_label("Link to play").input_value() == public == ana.url

    await button(ana, "Play with these cards").click()
    await sit_down(ana, "Ana")
    bob = await join(ana.url.rpartition("/")[2], "Bob")
    await button(ana, "Deal the cards").click()
    await in_phase(ana, (await bob.until(lambda view: view["phase"]))["phase"])
    await expect(ana.get_by_text("<b>The rights of man</b>", exact=True)).to_be_attached()

    zoe, asked = await screens.phone(lang="fr", dark=True), []
    zoe.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    await zoe.goto(public)
    await expect(button(zoe, "Jouer avec ces cartes")).to_be_visible()
    assert not any(address.endswith("/cards") for address in asked)
    await zoe.goto(private)
    await zoe.get_by_label("Montrer les réponses").check()
    dates = field(zoe, "Année ou date")
    assert (await values(dates))[:4] == ["14 juillet 1789", "26 août 1789", "5 mai 1789", "20 juin 1789"]
    await dates.last.fill("6 octobre 1789")
    await dates.last.press("Enter")
    await zoe.keyboard.type("=La nuit des privilèges\n4 août 1789")
    await button(zoe, "Enregistrer").click()
    await expect(zoe.get_by_text("6 cartes enregistrées")).to_be_visible()
    await zoe.get_by_text("Partager, exporter").click()
    async with zoe.expect_download() as download:
        await button(zoe, "Exporter").click()
    lines = Path(await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert lines[-2:] == ['"The march on Versailles";1789;10;6', '"\'=La nuit des privilèges";1789;8;4']
    assert key not in " ".join([*asked, zoe.url])
    await button(zoe, "Vos paquets").click()
    await expect(zoe.get_by_role("list", name="Vos paquets récents")).to_contain_text("6 cartes")
    await screens.check(zoe, "decks-recent")
    await zoe.get_by_role("button", name="The rights of man").click()
    await zoe.get_by_text("Partager, exporter").click()
    await button(zoe, "Supprimer le paquet").click()
    await button(zoe, "Oui").click()
    await expect(zoe.get_by_role("heading", name="Créer un paquet")).to_be_visible()
    screens.expected.append("404")
    await zoe.goto(public)
    await expect(zoe.get_by_text("Ce paquet n’existe plus")).to_be_visible()


async def test_three_phones_fill_a_pot_and_play_it(screens, server):
    code = await create_room(server.url, "timeline", hourglass=None, first=0)
    ana, bob = [await screens.seated(code, name) for name in ("Ana", "Bob")]
    zoe = await screens.seated(code, "Zoé", lang="fr")

    async def open_pot(page, own="Your own cards", mine="Add my cards"):
        await page.get_by_text(own).click()
        await button(page, mine).click()

    await open_pot(zoe, "Vos propres cartes", "Ajouter mes cartes")
    photos = {"Le mariage.jpg": photo("teal", "2019:06:01"), "IMG_2021.jpg": photo("orange")}
    await zoe.get_by_label("Ajouter des photos").set_input_files(files(photos))
    await drafted(zoe, "IMG_2021")
    await zoe.reload()
    await open_pot(zoe, "Vos propres cartes", "Ajouter mes cartes")
    await expect(field(zoe, "Année ou date").first).to_have_value("1 juin 2019")
    await button(zoe, "Mettre au pot").click()
    await expect(field(zoe, "Année ou date").last).to_be_focused()
    await screens.check(zoe, "decks-pot-photos")
    await zoe.keyboard.type("mars 2021")
    await button(zoe, "Mettre au pot").click()
    for page, typed in ((bob, "A rude card\n1990"), (ana, "Our first flat\n2015\nThe cat comes\n2017")):
        await open_pot(page)
        await field(page, "Event").focus()
        await page.keyboard.type(typed)
        await button(page, "Put in the pot").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
    shares = ana.get_by_role("list", name="The common pot").get_by_role("listitem")
    await expect(shares).to_have_count(3)
    await expect(shares.filter(has_text="Zoé")).to_contain_text("2 cards")
    await expect(button(bob, "Take out")).to_have_count(1)
    await screens.check(ana, "decks-pot")
    await button(shares.filter(has_text="Bob"), "Take out").click()
    await button(shares, "Yes").click()
    await expect(bob.get_by_text("4 in the pot")).to_be_visible()

    await button(ana, "Deal the cards").click()
    for text in ("Our first flat", "The cat comes", "Le mariage", "Photo"):
        await expect(zoe.get_by_text(text, exact=True)).to_be_attached()
    await expect(zoe.get_by_text("A rude card")).to_have_count(0)
    await expect(zoe.locator("img[src*='/api/pictures/']")).to_have_count(2)
    await screens.check(zoe, "decks-pot-played")


async def test_the_host_takes_a_deck_that_the_first_release_remembered_then_an_unclear_workbook(
    screens, server
):
    deck = await uploaded(server.url, "timeline", events(13))
    old = {"id": deck["id"], "game": "timeline", "count": 13}
    old |= {"seats": 2, "name": "Liste collée", "room": None}
    stored = {"origin": server.url, "localStorage": [{"name": "tablee.decks", "value": json.dumps([old])}]}
    code = await create_room(server.url, "timeline")
    zoe = await screens.seated(code, "Zoé", lang="fr", storage_state={"cookies": [], "origins": [stored]})
    await zoe.get_by_text("Vos propres cartes").click()
    await zoe.get_by_role("button", name="Liste collée 13 cartes").click()
    await expect(zoe.get_by_text("C’est assez pour 2 joueurs")).to_be_visible()

    await button(zoe, "Créer un paquet").click()
    book = workbook(
        ["Qui", "Quoi", "Début", "Fin"],
        ["Mamie", "La ferme", 1950, 1980],
        ["Papi", "Le garage", 1962, 1999],
        change=lambda sheet: sheet.parent.create_sheet("Notes").append(["À relire"]),
    )
    await zoe.get_by_label("Choisir un fichier").set_input_files(files({"famille.xlsx": book}))
    await button(zoe, "Sheet").click()
    await zoe.get_by_label("Colonne 2").select_option(label="Événement")
    await zoe.get_by_label("Colonne 4").select_option(label="Année ou date")
    await screens.check(zoe, "decks-columns")
    await button(zoe, "Lire ainsi").click()
    await button(zoe, "Voir\u00a0: Année ou date").first.click()
    assert await values(field(zoe, "Année ou date")) == ["1980"]
    await button(zoe, "Enregistrer et utiliser").click()
    await expect(zoe.get_by_text("famille · 2 cartes")).to_be_visible()


async def test_photos_are_turned_upright_and_their_export_opens_again(screens, server):
    ana = await screens.phone()
    await ana.goto(f"{server.url}/decks/storyteller")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = saved(Image.effect_noise((1600, 1200), 60), exif=exif.tobytes())
    photos = {"Grand-père.jpg": sideways, **album(2), "film.mov": b"\0\0\0\x14ftypqt  "}
    await ana.get_by_label("Add photos").set_input_files(files(photos))
    await expect(ana.get_by_role("listitem").filter(has_text="film.mov")).to_contain_text("left out")
    await button(ana, "Save").click()
    await ana.get_by_text("Share, export or delete").click()
    async with ana.expect_download() as download:
        await button(ana, "Export").click()
    exported = await download.value

    await ana.goto(f"{server.url}/decks/storyteller")
    await ana.get_by_label("Choose a file").set_input_files(await exported.path())
    cards = ana.get_by_role("list", name="The cards")
    await expect(cards.locator("img")).to_have_count(3)
    await screens.check(ana, "decks-photos")
    assert (await values(cards.locator("textarea")))[0] == "Grand-père"
    size = await cards.locator("img").first.evaluate("img => [img.naturalWidth, img.naturalHeight]")
    assert size == [768, 1024]
