"""How much better a challenger ranks than the champion, on the rows that both scored."""

from collections.abc import Iterator

from monitoring.config.rules import Rules
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.measures.score_pairs import BANDS, SCORE_PAIRS, pair_name, pairs, ranked_table
from monitoring.metrics.metric import Chart, Metric, target_of
from monitoring.metrics.ranking import Z_95
from monitoring.metrics.samples import Samples, has_enough
from monitoring.metrics.scores import Role, with_scores
from monitoring.model.arrays import Array
from monitoring.model.results import Result
from monitoring.stats.score import discrimination, paired_error, two_sided_p


class GainDetail(Role):
    events: int
    error: float  # the standard error
    gini: float
    champion_gini: float


def _challengers(rules: Rules) -> list[str]:
    return list(dict.fromkeys(challenger.column for _, challenger in pairs(rules)))


def _evaluate(samples: Samples) -> Iterator[Result]:
    rules, comparison, bins = samples.rules, samples.comparison, samples.baseline.bins
    champion = rules.scores_in(comparison.evaluation.period)[0]
    for (row, _), result, own, _ in with_scores(samples, GINI_GAIN):
        challenger, window = rules.score(result.feature), comparison.windows[row]
        if (champion, challenger) not in pairs(rules):
            continue
        pair = pair_name(champion, challenger)
        rival = comparison.cells(window.counts, SCORE_BINS, champion.column)
        rival = ranked(rival, fine_bins(bins, champion), champion)
        if error := comparison.errors.get(SCORE_PAIRS.name, {}).get(pair) or pd_error(
            rival, champion
        ):
            result.status, result.detail = "error", {"message": error}
        counts = comparison.cells(window.counts, SCORE_PAIRS, pair)
        table = ranked_table(counts, bins, champion, challenger)
        events, non_events = table.sum(axis=(1, 2)).tolist()
        if has_enough(result, target_of(rules).least_events, events=events, non_events=non_events):
            _fill(result, table, rival, own, champion.column)
        yield result


def _fill(result: Result, table: Array, rival: Array, own: Array, champion: str) -> None:
    """`rival` and `own` are the two scores' fine bins, which serve if they hold the same rows."""
    if not table.sum() == rival.sum() == own.sum():
        rival, own = table.sum(axis=2), table.sum(axis=1)
    before, after, error = discrimination(*rival), discrimination(*own), 2 * paired_error(*table)
    result.rows, result.reference_value = int(table.sum()), 0.0
    result.value = gain = after.gini - before.gini
    result.low, result.high = gain - Z_95 * error, gain + Z_95 * error
    result.p_value = float(two_sided_p(gain / error)) if error > 1e-12 else 1.0
    result.detail = GainDetail(
        champion=champion,
        events=after.events,
        error=error,
        gini=after.gini,
        champion_gini=before.gini,
    )


GINI_GAIN: Metric = Metric(
    name="gini_gain",
    label="Gini gain",
    measures=(SCORE_BINS, SCORE_PAIRS),
    subjects=_challengers,
    evaluate=_evaluate,
    detail=GainDetail,
    format="+.3f",
    method=lambda rules: (
        "is a challenger's Gini less the champion's, on the rows that both scored. Its two-sided "
        f"p-value is DeLong's paired test on the table “Scores in pairs”, of up to {BANDS} bands "
        "each way. Where some rows have only one of the scores, both Ginis are from that table too."
    ),
    chart=Chart(note="Over the champion, on the same rows, with its 95% interval."),
)
