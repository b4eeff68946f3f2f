import pytest

from crawler.extract import extract_html
from tests.crawler.extract.samples import CHINESE, FIRST, MENU, PERSIAN, TRADITIONAL


@pytest.mark.parametrize("declared", ["", "en-US", "zh-CN"])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", FIRST),
        ("zh", CHINESE),
        ("zh", TRADITIONAL),
        ("zh", "用 Python 和 NumPy 编写一个简单的 web crawler 程序"),
        ("fa", PERSIAN),
        ("fa", PERSIAN.replace("ی", "ي").replace("ک", "ك")),
        ("ar", "أعيد فتح الميناء بعد ثلاثة أسابيع من الإصلاحات في المدينة التي تقع على البحر."),
        ("de", "Der Hafen ist nach drei Wochen wieder offen, und die Boote sind auch zurück."),
        ("fr", "Le port a rouvert après des travaux et les bateaux sont de retour dans la baie."),
        ("es", "El puerto abrió el lunes y los barcos ya están en la bahía con sus redes."),
        ("pt", "O porto reabriu na segunda e os barcos já estão de volta com mais peixe do que antes."),
        ("it", "Il porto è stato riaperto e le barche sono tornate nella baia con il pesce."),
        ("nl", "De haven is na drie weken weer open en de boten zijn ook terug van het eiland."),
        ("tr", "Liman üç hafta sonra açıldı ve tekneler için bu çok iyi bir haber."),
        ("ru", "Порт открылся в понедельник, и это хорошая новость для рыбаков."),
        ("ja", "港は三週間の修理を終えて、月曜日に再開されました。"),
        ("ko", "항구가 삼 주간의 수리를 마치고 월요일에 다시 열렸습니다."),
    ],
)
def test_text_overrides_declared_language(language, text, declared):
    assert extract_html(f'<html lang="{declared}">{MENU}<p>{text}').language == language


@pytest.mark.parametrize(("declared", "language"), [("et-EE", "et"), ("DE", "de"), ("", ""), ("{{lang}}", "")])
def test_declared_language_applies_without_common_words(declared, language):
    assert extract_html(f'<html lang="{declared}"><p>Sadam avati taas').language == language


def test_code_lines_are_ignored():
    code = "<pre>export proxy=http://mirror.example.com/do/not/use/as/is --with-all-options --and-more</pre>"
    assert extract_html(f"{code * 8}<p>设置代理的方法如下。</p>").language == "zh"


@pytest.mark.parametrize(
    ("declared", "text", "expected"),
    [
        ("", "ڕاهێنەری تیپەکە گوتی کە یاریزانەکان ئامادەن", "ckb"),
        ("fa", "د ښار لوبډله په لوبه کې بریالۍ شوه او لوبغاړي خوښ دي", "ps"),
        ("sr", "Клуб је победио и тако се попео на прво место, а не на друго", "sr"),
        ("", "Тренер је рекао да ће се играчи спремати и да ће доћи", "sr"),
        ("ca", "El port va obrir el dilluns i els vaixells de la badia que hi eren", "ca"),
        ("nb-NO", "Havnen er åpen og det er bra for alle som ikke har båt", "no"),
        ("en", "ნავსადგური ორშაბათს გაიხსნა", "ka"),
        ("", "துறைமுகம் திங்கள் அன்று திறக்கப்பட்டது", "ta"),
        ("sk", FIRST, "en"),
        ("sr", CHINESE, "zh"),
    ],
)
def test_language_without_word_list_is_not_taken_for_related_one(declared, text, expected):
    assert extract_html(f'<html lang="{declared}"><p>{text}').language == expected
