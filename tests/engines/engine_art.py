"""Changes to the lopsided character that the wrappers' tests share."""


def with_an_item(project):
    """The skin and the crown become the item `regalia`."""
    for layer in project["layers"]:
        last = layer["parts"][-1]
        layer["parts"][-1] = {**({"name": last} if isinstance(last, str) else last), "item": "regalia"}
