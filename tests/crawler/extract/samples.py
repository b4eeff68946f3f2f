"""Small model-written pages for the extraction tests."""

URL = "http://example.org/news/story.html"
FIRST = "The harbour reopened on Monday after three weeks of repairs. Fishing boats were first to tie up at the quay."
SECOND = "Engineers replaced the timber piles with steel ones. The work cost less than the council had feared it would."
THIRD = (
    "Ferries will follow next month. Their ramp still needs a safety inspection, which the storms have put off twice."
)
FOURTH = "Traders on the seafront say that takings fell by half. Some have asked the council for a rent holiday."
LAST = "A festival is planned for the summer. It will open with a race between the lifeboat crew and the rowing club."
PARAGRAPHS = [FIRST, SECOND, THIRD, FOURTH, LAST]
STORY = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
MENU = (
    "<ul>" + "".join(f'<li><a href="/{name}">{name}</a></li>' for name in ("Weather", "Puzzles", "Recipes")) + "</ul>"
)
CHINESE = "港口经过三个星期的维修，于星期一重新开放。渔船最先停靠在新的码头，渡轮将在下个月恢复运行。"
TRADITIONAL = "港口經過三個星期的維修，於星期一重新開放。漁船最先停靠在新的碼頭，渡輪將在下個月恢復運行。"
PERSIAN = "بندر پس از سه هفته تعمیرات در روز دوشنبه باز شد. قایق‌های ماهیگیری نخستین کسانی بودند که به اسکله رسیدند."


def html(body="", title="", head=""):
    return f"<!doctype html><html><head><title>{title}</title>{head}</head><body>{body}</body></html>"
