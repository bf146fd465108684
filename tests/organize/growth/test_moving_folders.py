from inkgrove.organize.growth.layout import ROOT, Folder, Layout
from inkgrove.organize.growth.names import move_folder


def names_after_move(moved, inner):
    """Moves a folder with one subfolder into "Drinks", which already holds "Tea"."""
    folders = [Folder(ROOT, "Drinks"), Folder(1, "Tea"), Folder(ROOT, moved), Folder(3, inner)]
    layout = Layout(dict(enumerate(folders, 1)), {})
    move_folder(layout, 3, 1)
    return layout.path(4)


def test_a_moved_folder_keeps_names_that_clash_with_nothing():
    assert names_after_move("Herbs", "Tea") == ["Drinks", "Herbs", "Tea"]


def test_it_gives_up_the_name_of_a_new_sibling():
    assert names_after_move("TEA", "Mint") == ["Drinks", "", "Mint"]


def test_nothing_in_it_repeats_a_folder_above():
    assert names_after_move("Herbs", "Drinks") == ["Drinks", "Herbs", ""]
