import re

import msgspec

from parlour_common.settings import Settings
from tests.ops.tools import ROOT


def test_it_lists_every_setting_with_its_default_and_no_other():
    page = (ROOT / "docs" / "settings.md").read_text()
    listed = dict(re.findall(r"^\| `PARLOUR_(\w+)` \| `?(.*?)`? ?\|", page, re.M))
    fields = msgspec.structs.fields(Settings)
    assert listed == {field.name.upper(): str(field.default) for field in fields}
