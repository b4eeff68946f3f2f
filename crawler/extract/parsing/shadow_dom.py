"""Declarative shadow DOM, which browsers render without scripts but the parser leaves in <template> elements."""

from selectolax.lexbor import LexborNode


def flatten_shadow_roots(templates: list[LexborNode]) -> bool:
    """Move the content of each shadow root in `templates` into the tree, and return whether there was any.

    The host's other children move to their slots.
    """
    templates = list(filter(_is_shadow_root, templates))
    has_shadow_roots = bool(templates)
    while templates:
        template = templates.pop()
        shadow_root, host = template.template_fragments()[0], template.parent or template
        templates += filter(_is_shadow_root, shadow_root.css("template"))
        _fill_slots(shadow_root, [node for node in host.iter(include_text=True) if node.mem_id != template.mem_id])
        for node in list(shadow_root.iter(include_text=True)):
            template.insert_before(node, move=True)
        template.decompose()
    return has_shadow_roots


def _is_shadow_root(template: LexborNode) -> bool:
    return not template.attributes.keys().isdisjoint(("shadowrootmode", "shadowroot"))


def _fill_slots(shadow_root: LexborNode, children: list[LexborNode]) -> None:
    slots = {slot.attributes.get("name") or "": slot for slot in reversed(shadow_root.css("slot"))}
    filled_names = set()
    for child in children:
        name = child.attributes.get("slot") or ""
        if name in slots:
            slots[name].insert_before(child, move=True)
            if not child.is_empty_text_node:
                filled_names.add(name)
    for name in filled_names:
        slots[name].decompose()  # its content is only a default
