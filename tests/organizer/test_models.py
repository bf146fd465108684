"""Working without the model, its arrival, and the vectors that are kept."""

from inkgrove.library.organizer import models, organize_now, pace, status, why
from inkgrove.organize import encoder
from inkgrove.organize.encoder.runtime import OnnxEncoder
from tests.organizer.shelf import DEMO, about, without


def test_offline_the_status_says_that_stems_do_the_filing(shelf):
    shelf.add(DEMO[:40])
    now = status(shelf.db)
    assert (now["state"], now["pending"], now["model"]) == ("idle", 0, None)
    assert "INKGROVE_OFFLINE" in now["message"]


def test_a_failed_download_is_a_warning_and_filing_goes_on(shelf, monkeypatch):
    def load(name, download=True, progress=None):
        if download:
            raise encoder.ModelError("Cannot download it")

    monkeypatch.setattr(encoder, "load", load)
    shelf.store(DEMO[:40])
    assert "Cannot download it" in organize_now(shelf.home)
    assert shelf.folders()


def test_a_dry_run_fetches_the_model_as_doctor_promises(shelf, cli, monkeypatch):
    def load(name, download=True, progress=None):
        if download:
            raise encoder.ModelError("Cannot download it")

    shelf.add(DEMO[:40])
    monkeypatch.setattr(encoder, "load", load)
    assert "Cannot download it" in cli("reorganize", "--dry-run").stderr


def test_a_page_waits_for_only_the_likeliest_of_many_missing_profiles(shelf, model, monkeypatch):
    def count_profiles(step, share):
        if step == "Summing up folders":
            made.append(shelf.db.execute("SELECT count(*) FROM profiles").fetchone()[0])

    page, made = about("dogs")[0], []
    shelf.add(without([page]))
    monkeypatch.setattr(pace, "SHORTLIST", 3)
    shelf.db.execute("DELETE FROM profiles")
    shelf.store([page])
    monkeypatch.setattr(pace, "tending_due", lambda *given: False)
    organize_now(shelf.home, count_profiles)
    assert made[0] <= 3
    assert shelf.path(page) == shelf.path(about("dogs")[1])


def test_a_tree_of_stems_is_rebuilt_once_when_the_model_arrives(shelf, no_model, cli):
    shelf.add(DEMO)
    no_model()
    steps = []
    for _ in range(2):
        organize_now(shelf.home, lambda step, share: steps.append(step))
    assert steps.count("Sorting into folders") == 1
    assert (status(shelf.db)["model"], status(shelf.db)["message"]) == (encoder.ENGLISH_PAIR, None)
    assert "Nothing to change" in cli("reorganize").stdout


def test_a_page_is_encoded_again_only_when_its_words_change(shelf, model, cli, monkeypatch):
    shelf.add(DEMO)
    texts, encode = [], OnnxEncoder.encode
    monkeypatch.setattr(
        OnnxEncoder, "encode", lambda self, some, *more: texts.extend(some) or encode(self, some)
    )
    shelf.change("edit_bookmark", page=DEMO[0]["url"], note="Read this again")
    cli("reorganize")
    encoded = [
        page for page in DEMO for text in set(texts) if text.startswith(page["title"] + ". ")
    ]
    assert encoded == DEMO[:1]


def test_the_model_follows_the_language_of_the_library(shelf, model, monkeypatch):
    real = encoder.load

    class Renamed:
        def __init__(self, name, **options):
            stand_in = encoder.ENGLISH if name == encoder.MULTILINGUAL else name
            self.name, model = name, real(stand_in)
            self.encode = self.encode_built_in = model.encode

    monkeypatch.setattr(encoder, "load", Renamed)
    shelf.add(DEMO[:40])
    title = "Wie man im Garten die besten Tomaten zieht, und warum das nicht schwer ist"
    shelf.add([{"url": f"https://example.org/{n}", "title": title} for n in range(15)])
    assert status(shelf.db)["model"] == encoder.MULTILINGUAL
    kept = shelf.db.execute("SELECT model, count(*) FROM vectors GROUP BY model")
    assert dict(kept) == {encoder.MULTILINGUAL: 55}


def test_one_model_serves_until_the_second_arrives(shelf, model, monkeypatch):
    def load(name, download=True, progress=None):
        if name == encoder.ENGLISH:
            return real(name)
        if download:
            raise encoder.ModelError("Cannot download the second")
        return None

    real = encoder.load
    shelf.store(DEMO)
    with monkeypatch.context() as failing:
        failing.setattr(encoder, "load", load)
        assert "the second" in organize_now(shelf.home)
    assert status(shelf.db)["model"] == encoder.ENGLISH
    before = [shelf.path(page) for page in DEMO]
    organize_now(shelf.home)
    assert status(shelf.db)["model"] == encoder.ENGLISH_PAIR
    assert [shelf.path(page) for page in DEMO] == before


def test_a_library_that_outgrows_the_pair_keeps_its_folders(shelf, model, monkeypatch):
    late = [about(topic)[0] for topic in ("dogs", "guitar")]
    early = without(late)
    monkeypatch.setattr(encoder, "PAIR_UP_TO", len(early))
    monkeypatch.setattr(models, "JUDGING_STEP", 0)
    shelf.add(early)
    before = [shelf.path(page) for page in early]
    shelf.add(late)
    kept = shelf.db.execute("SELECT model, count(*) FROM vectors GROUP BY model")
    assert dict(kept) == {encoder.ENGLISH: len(DEMO)}
    assert [shelf.path(page) for page in early] == before
    assert shelf.path(late[0]) == shelf.path(about("dogs")[1])


def test_why_gives_the_words_that_a_page_shares_with_its_folder(shelf):
    ids = shelf.add(DEMO)
    page = about("guitar")[0]
    assert why(shelf.db, ids[DEMO.index(page)])[0].lower() == "guitar"
    shelf.change("move_bookmarks", pages=[page["url"]], folder=None)
    assert why(shelf.db, ids[DEMO.index(page)]) == why(shelf.db, 9999) == []


def test_no_profile_keeps_a_word_that_was_deleted_for_good(shelf):
    def remembered():
        return any(b"zanzibar" in row[0] for row in shelf.db.execute("SELECT stems FROM profiles"))

    shelf.add(DEMO)
    page = {"url": "https://example.org/z", "title": "Zanzibar coffee beans, roast and grind"}
    shelf.add([page])
    assert remembered()
    shelf.change("purge_bookmarks", pages=[page["url"]])
    assert not remembered()
