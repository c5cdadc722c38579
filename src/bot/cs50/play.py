"""Replies to each position with the row and column that minimax returns."""
if not hasattr(module, "minimax"):
    similar = difflib.get_close_matches("minimax", map(str, vars(module)), n=1)
    fail("the module has no minimax" + "".join(f", but it has {it}" for it in similar))

for line in questions:
    try:
        action = module.minimax(board_in(line.strip()))
    except BaseException as error:
        show_traceback(error)
        fail(f"minimax {raised(error)}")
    try:
        row, column = map(operator.index, action[:])
    except (KeyError, TypeError, ValueError):
        fail(f"minimax returned {one_line(repr(action))}, which is not (row, column)")
    reply(f"{int(row)} {int(column)}")
