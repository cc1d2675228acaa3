"""Discord's limits, several of which SimCord does not check."""


def length(text):
    """In UTF-16 units, the stricter of the two ways to count."""
    return len((text or "").encode("utf-16-le")) // 2


def check_message(content, embeds, components, attachments):
    assert length(content) <= 2000, content
    assert len(embeds) <= 10
    assert sum(length(embed.get("description")) for embed in embeds) <= 4096, embeds
    assert len(components) <= 5
    assert all(0 < len(row["components"]) <= 5 for row in components)
    buttons = [button for row in components for button in row["components"]]
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    assert len(set(ids)) == len(ids), ids
    assert all(length(custom_id) <= 100 for custom_id in ids), ids
    for item in buttons:
        if "options" in item:
            check_menu(item)
        elif "placeholder" in item:  # a menu of the server's channels, roles or people
            assert length(item["placeholder"]) <= 150
            assert len(item.get("default_values", ())) <= item["max_values"] <= 25
        else:
            assert 0 < length(item["label"]) <= 80
    assert len(attachments) <= 10
    for attachment in attachments:
        assert attachment.get("size", 0) <= 10 << 20
        if attachment["filename"].endswith((".png", ".gif")):
            assert 0 < length(attachment["description"]) <= 1024, attachment


def check_menu(menu):
    options = menu["options"]
    assert 0 < len(options) <= 25 and length(menu.get("placeholder")) <= 150
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert all(length(option.get(key)) <= 100 for key in ("label", "value", "description"))


def check_command(command):
    """Returns the characters that count towards a command's 8,000."""

    def longest(item, key):
        return max(map(length, [item[key], *(item.get(f"{key}_localizations") or {}).values()]))

    options, choices = command.get("options") or [], command.get("choices") or []
    assert longest(command, "name") <= 32
    assert 0 < longest(command, "description") <= 100, command["description"]
    assert len(options) <= 25 and len(choices) <= 25
    assert all(longest(choice, "name") <= 100 for choice in choices)
    own = longest(command, "name") + longest(command, "description")
    own += sum(longest(choice, "name") + len(str(choice["value"])) for choice in choices)
    total = own + sum(map(check_command, options))
    assert total <= 8000
    return total
