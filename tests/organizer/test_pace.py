from inkgrove.library.organizer import pace

NOTHING = pace.Savings(0, 0)


def test_what_a_large_step_leaves_is_spent_by_a_large_step_and_never_by_a_small_one():
    earned, _ = pace.allowance(NOTHING, 50, 1000)
    savings = pace.carried_over(NOTHING, earned, 50, 1000)
    assert pace.allowance(savings, 50, 1000)[0] == 2 * earned
    assert max(pace.allowance(savings, 10, 1000)) <= 0.02 * 1000


def test_a_step_spends_at_most_three_times_what_it_earns():
    assert pace.allowance(pace.Savings(0, 5000), 300, 10_000) == (1800, 1800)
