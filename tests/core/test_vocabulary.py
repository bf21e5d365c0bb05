import pytest

from tracker.core.errors import UserError
from tracker.core.vocabulary import listed_tools, tool_index


def test_a_flag_may_list_missing_tools_only_if_they_are_optional():
    tools = ["Needle", "hook"]
    assert listed_tools(tools, "Bipolar, Hook,", "lone_tools", ["Bipolar"]) == {1}
    assert listed_tools(tools, "", "lone_tools", ["Bipolar"]) == set()
    with pytest.raises(UserError, match="--lone_tools names 'Neeedle'"):
        listed_tools(tools, "Hook,Neeedle", "lone_tools", ["Bipolar"])


def test_a_name_in_two_unicode_forms_is_one_tool():
    assert tool_index(["Hook", "Cl\u00e9"], "CLE\u0301") == 1
