from tests.browser import main_flow
from tests.browser.harness.common import eventually
from tests.browser.main_flow import PASSAGES


def test_twelve_highlighted_pages_file_themselves_in_chromium(chromium, server, site, tmp_path):
    main_flow.run_in_chromium(chromium, server.start(model=True), site, tmp_path)


def test_twelve_highlighted_pages_file_themselves_in_firefox(launch, server, site, tmp_path):
    downloads = tmp_path / "downloads"
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    firefox = launch("firefox", preferences=saving)
    firefox.pair(server.start(model=True))
    driver = firefox.open("about:blank")
    for title, url in main_flow.publish(site).items():
        driver.get(url)
        firefox.highlight(PASSAGES[title])
        driver.refresh()
        eventually(firefox.painted, [PASSAGES[title]])
    eventually(lambda: server.get("/status")["highlights"], len(PASSAGES))
    server.wait_until_filed()

    # WebDriver cannot reach into Firefox's popup, so its page is opened in a tab.
    firefox.open(firefox.url("ui/popup.html"))
    rows = "[role=treeitem][aria-level='1']"
    names = "(rows) => [...document.querySelectorAll(rows)].map((row) => row.innerText)"
    eventually(lambda: len(firefox.run(names, rows)), 3)
    shown = firefox.run(names, rows)
    export = "//button[starts-with(@aria-label, 'Export') or starts-with(., 'Export')]"
    driver.find_element("xpath", export).click()
    [file] = eventually(lambda: [one for one in downloads.glob("*.html") if one.stat().st_size])

    folders = main_flow.folders_in(file)
    main_flow.check_folders(folders)
    assert sorted(row.split("\n")[0] for row in shown) == sorted(folders)
