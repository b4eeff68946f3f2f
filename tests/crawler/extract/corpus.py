"""A small model-written corpus: a page of each kind in English, Chinese and Persian, with its main text."""

from dataclasses import dataclass
from itertools import cycle, islice

from crawler.extract import PageKind
from tests.crawler.extract.samples import PARAGRAPHS

PHRASES = {
    "en": {
        "title": "Repairs to the harbour wall",
        "prose": PARAGRAPHS,
        "menu": ["Home", "About", "Offers", "Help", "Account"],
        "item": "Canvas sailing jacket, model",
        "price": "$%d.00",
        "reply": "Reply",
        "joined": "Joined 2021 · Posts: %d",
        "cart": "Add to cart",
        "details": ["Quantity", "In stock", "Shipping and returns", "Specifications"],
        "sort": "Sort by price · Filter · Showing 12 products",
        "more": "Latest stories · Next page",
        "services": ["Our services", "Trusted by our clients", "Tailored solutions", "Contact us for a quote"],
        "reference": ["Syntax", "Parameters", "Returns", "Example"],
        "newsletter": "Get our best offers in your inbox every week, and be the first to hear about new arrivals.",
    },
    "zh": {
        "title": "港口防波堤维修工程",
        "prose": [
            "港口经过三个星期的维修，于星期一重新开放。渔船最先停靠在新的码头，渡轮将在下个月恢复运行。",
            "工程人员把木桩全部换成了钢桩，整个工程的费用比市政府原先估计的要低，工期也缩短了五天。",
            "海边的商户表示，封港期间的营业额下降了一半，其中一些人已经请求减免这个季度的租金。",
            "今年夏天将举办一场海港节，开幕当天由救生艇队和划船俱乐部进行比赛，晚上还有烟火表演。",
        ],
        "menu": ["首页", "简介", "优惠", "帮助", "账户"],
        "item": "帆布航海外套 型号",
        "price": "¥%d.00",
        "reply": "回复",
        "joined": "发表于 2021-05-03 10:30 · 帖子 %d · 只看该作者",
        "cart": "加入购物车",
        "details": ["数量", "库存充足", "运费说明", "规格"],
        "sort": "按销量排序 · 筛选 · 共12件商品",
        "more": "最新消息 · 下一页",
        "services": ["我们的服务", "客户案例", "解决方案", "联系我们免费咨询"],
        "reference": ["语法", "参数", "返回值", "示例"],
        "newsletter": "每周把最划算的优惠发到您的邮箱，新品上架时您将第一时间得到通知。",
    },
    "fa": {
        "title": "تعمیر دیوار بندر شهر",
        "prose": [
            "بندر پس از سه هفته تعمیرات در روز دوشنبه باز شد. قایق‌های ماهیگیری نخستین کسانی بودند که به اسکله رسیدند.",
            "مهندسان پایه‌های چوبی را با پایه‌های فولادی عوض کردند. هزینه کار کمتر از چیزی بود که شورای شهر می‌ترسید.",
            "فروشندگان کنار ساحل می‌گویند درآمدشان نصف شده است. برخی از آنان از شهرداری خواسته‌اند اجاره را ببخشد.",
            "برای تابستان جشنواره‌ای در نظر گرفته شده است. این جشنواره با مسابقه میان دو گروه قایقران آغاز می‌شود.",
        ],
        "menu": ["خانه", "معرفی", "پیشنهادها", "راهنما", "حساب"],
        "item": "کاپشن برزنتی قایقرانی مدل",
        "price": "%d هزار تومان",
        "reply": "نقل قول",
        "joined": "تاریخ عضویت ۱۴۰۰ · ارسال ها %d",
        "cart": "افزودن به سبد خرید",
        "details": ["تعداد", "موجود در انبار", "گارانتی", "مشخصات"],
        "sort": "مرتب سازی · فیلتر · پرفروش ترین",
        "more": "آخرین خبرها · صفحه بعد",
        "services": ["خدمات ما", "مشتریان ما", "نمونه کارها", "تماس با ما برای مشاوره"],
        "reference": ["نصب", "پارامترها", "تابع", "مثال"],
        "newsletter": "بهترین پیشنهادهای ما را هر هفته در ایمیل خود دریافت کنید و زودتر از همه باخبر شوید.",
    },
}


@dataclass
class CorpusPage:
    language: str
    kind: PageKind
    url: str
    html: str
    main_text: str


class PageBuilder:
    def __init__(self, phrases):
        self.phrases = phrases
        self.main_lines = []
        self._prose = enumerate(cycle(phrases["prose"]), start=1)

    def mark(self, text):
        """Record `text` as main text."""
        self.main_lines.append(text)
        return text

    def write_prose(self, count=1):
        return "".join(f"<p>{self.mark(f'({number}) {text}')}</p>" for number, text in islice(self._prose, count))

    def write_article(self):
        return "/news/harbour-wall-repairs-are-finished", f"<article>{self.write_prose(9)}</article>"

    def write_service(self):
        sections = "".join(
            f'<section class="feature"><img src=a.png><h2>{self.mark(name)}</h2>{self.write_prose(2)}'
            f'<a class="cta" href="/contact">{self.phrases["services"][-1]}</a></section>'
            for name in self.phrases["services"]
        )
        return "/services/repairs", sections

    def write_product(self):
        details = "".join(f"<li>{self.mark(detail)}</li>" for detail in self.phrases["details"])
        rows = "".join(f"<tr><td>{self.mark(f'{size} cm')}<td>{self.mark(f'{size * 9} g')}" for size in range(60, 64))
        return "/products/canvas-jacket", (
            f'<div class="product-info"><img src=a.jpg><p class="price">{self.mark(self.phrases["price"] % 89)}</p>'
            f'<form class="product-form"><button class="add-to-cart">{self.phrases["cart"]}</button></form>'
            f'<ul>{details}</ul><div class="product-description">{self.write_prose(3)}<table>{rows}</table></div></div>'
        )

    def write_collection(self):
        cards = "".join(
            f'<li class="product-card"><img src=a.jpg><h3><a href="/products/{number}">'
            f"{self.mark(self.phrases['item'] + f' {number}')}</a></h3>"
            f'<p class="price">{self.mark(self.phrases["price"] % number)}</p></li>'
            for number in range(40, 52)
        )
        filters = f'<div class="filters">{self.phrases["sort"]}</div>'
        return "/collections/jackets", f'{self.write_prose()}{filters}<ul class="product-grid">{cards}</ul>'

    def write_forum(self):
        posts = "".join(
            f'<div class="post message"><div class="user"><img src=a.png><a href="/members/{number}">sailor{number}</a>'
            f'<div>{self.phrases["joined"] % number}</div></div><div class="message-body">{self.write_prose(2)}</div>'
            f'<div class="actions"><a href="#reply">{self.phrases["reply"]}</a></div></div>'
            for number in range(6)
        )
        return "/threads/harbour-wall.812/", posts

    def write_listing(self):
        teasers = "".join(
            f'<article class="teaser"><img src=a.jpg><h2><a href="/news/{number}">'
            f"{self.mark(self.phrases['title'] + f' {number}')}</a></h2><div>2024-05-{number}</div>"
            f"{self.write_prose()}</article>"
            for number in range(10, 20)
        )
        return "/news/", f'<div class="post-list">{teasers}</div><a href="?page=2">{self.phrases["more"]}</a>'

    def write_documentation(self):
        sections = "".join(
            f'<section><h2>{self.mark(name)}</h2>{self.write_prose(2)}<div class="highlight">'
            f"<pre>{self.mark(f'harbour.open(berth={number}, timeout=30)')}</pre></div></section>"
            for number, name in enumerate(self.phrases["reference"])
        )
        return "/docs/api/harbour.html", sections


def build_page(language, kind):
    phrases = PHRASES[language]
    builder = PageBuilder(phrases)
    path, content = getattr(builder, f"write_{kind}")()
    menu = "".join(f'<li><a href="/{index}">{name}</a></li>' for index, name in enumerate(phrases["menu"]))
    markup = (
        f"<!doctype html><title>{phrases['title']}</title><header><ul>{menu}</ul></header>"
        f"<main><h1>{phrases['title']}</h1>{content}</main>"
        f'<div class="newsletter"><p>{phrases["newsletter"]}</p></div><footer><ul>{menu}</ul><p>© 2024</p></footer>'
    )
    return CorpusPage(language, kind, f"https://example.org{path}", markup, "\n".join(builder.main_lines))


CORPUS = [build_page(language, kind) for language in PHRASES for kind in PageKind]
