from inkgrove.library.organizer import pace

NOTHING = pace.Savings(0, 0)


def test_what_a_large_step_leaves_is_spent_by_a_large_step_and_never_by_a_small_one():
    earned, _ = pace.allowance(NOTHING, 50, 1000)
    savings = pace.carried_over(NOTHING, earned, 50, 1000)
    assert pace.allowance(savings, 50, 1000)[0] == 2 * earned
    assert max(pace.allowance(savings, 10, 1000)) <= 0.02 * 1000


def test_a_step_spends_at_most_three_times_what_it_earns():
    assert pace.allowance(pace.Savings(0, 5000), 300, 10_000) == (1800, 1800)


def test_a_young_library_may_mend_more_but_never_most_of_its_paths_at_once():
    assert pace.allowance(NOTHING, 1, 80) > pace.allowance(NOTHING, 1, 120)
    assert pace.allowance(pace.Savings(200, 0), 1, 80) == (20, 20)


def test_no_savings_let_one_percent_more_change_over_two_percent_of_paths():
    assert pace.allowance(pace.Savings(500, 500), 2, 202)[0] == 4
