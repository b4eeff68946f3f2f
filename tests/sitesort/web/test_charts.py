from sitesort.web.charts import OTHER_SERIES, build_stacked_chart
from storage.schema.records import get_utc_now


def test_stacked_chart_scales_to_maximum_and_sums_small_series():
    counts = {f"s{count}": count for count in range(1, 10)}
    chart = build_stacked_chart([(get_utc_now(), counts), (get_utc_now(), {"s9": 9})])
    (_, tallest_column), (_, [segment]) = chart.columns
    assert (chart.maximum, chart.series[0], chart.series[-1]) == (45, "s9", OTHER_SERIES)
    assert (tallest_column[-1].count, tallest_column[-1].top, segment.top, segment.height) == (3, 0, 80, 20)
