"""Runs as `python -c`, with each other file's name and text as arguments, and then the module.

The calls that have hung come before those, and are left in sys.argv for dialogue.py.
Any Python can read this file, so that one that is too old can say so.
"""

import sys

if sys.version_info[:2] < (3, 6):
    sys.stdout.write("old python {0}.{1}\n".format(*sys.version_info))
    sys.exit(1)

# The working directory must not stand in for the module's own folder.
sys.path[:] = [entry for entry in sys.path if entry]

from importlib.machinery import ModuleSpec  # noqa: E402
from importlib.util import module_from_spec  # noqa: E402

# In a package of their own, our files cannot hide any beside the module.
package = module_from_spec(ModuleSpec("_marubatsu", None, is_package=True))
sys.modules[package.__name__] = package
arguments = sys.argv[2:]
del sys.argv[2:]
for name, text in zip(arguments[::2], arguments[1::2]):
    part = module_from_spec(ModuleSpec(package.__name__ + "." + name, None))
    sys.modules[part.__name__] = part
    setattr(package, name, part)
    exec(compile(text, "<" + name + ">", "exec"), vars(part))
part.main(arguments[-1])
