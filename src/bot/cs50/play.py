"""Replies to each position with the row and column that minimax returns."""
if not hasattr(module, "minimax"):
    fail(f"loading showed that {absence('minimax')}")
reply("loaded")

# Calls of minimax are slow, so this rule is checked on those that are made anyway.
has_changed_board = False

for line in questions:
    board, given = board_in(line.strip()), board_in(line.strip())
    try:
        action = module.minimax(board)
    except BaseException as error:
        show_traceback(error)
        fail(f"minimax {raised(error)}")
    if not has_changed_board and not is_equal(board, given):
        has_changed_board = True
        report("minimax", [given], changed(board), "It must leave the board as it was", spoils_games=False)
    try:
        row, column = map(operator.index, action[:])
    except (KeyError, TypeError, ValueError):
        fail(f"minimax returned {one_line(repr(action))}, which is not (row, column)")
    reply(f"{int(row)} {int(column)}")
