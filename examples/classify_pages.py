"""Classify one page, then a batch, with the built-in model."""

import sitesort

result = sitesort.classify("<title>Cup final</title><p>The striker scored twice, and the football club won the league.")
print(result.category, f"{result.score:.2f}", result.grade)

pages = [
    {"id": "zh", "title": "高血压的治疗", "text": "医生提醒患者按时服药，并定期到医院检查血压。"},
    {"id": "fa", "title": "آموزش برنامه‌نویسی", "text": "نرم‌افزار و پایگاه داده را با پایتون روی لینوکس بسازید."},
    {"id": "blank", "text": ""},
]
for result in sitesort.classify_many(pages):
    print(result.id, result.status, result.category)
