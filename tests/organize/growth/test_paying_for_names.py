from inkgrove.organize.growth.allowance import Allowance
from inkgrove.organize.growth.layout import ROOT, Folder, Layout
from inkgrove.organize.growth.tending import pay_for_names


def renamed(shortfalls):
    """Folder 1 has two pages, and folders 2 and 3 ten each. Five paths may change, or all saved."""
    layout = Layout({id: Folder(ROOT, str(id)) for id in (1, 2, 3)}, {})
    for page, folder in enumerate([1] * 2 + [2] * 10 + [3] * 10):
        layout.know(page, folder)
    return pay_for_names(layout, Allowance(5, ()), 100, shortfalls)


def test_savings_are_not_spent_on_names_that_are_a_little_stale():
    assert renamed({1: 0.4, 2: 0.4, 3: 0.4}) == [1]


def test_savings_rename_only_the_worst_named_folder():
    assert renamed({1: 0.4, 2: 0.8, 3: 1.2}) == [1, 3]
