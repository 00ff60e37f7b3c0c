"""Give a column its new name in all of a monitor's history. No count or verdict changes."""

from collections.abc import Mapping

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.model.baseline import named_columns, scores_of
from monitoring.model.renames import Renames
from monitoring.store import baselines, runs, tables
from monitoring.store.database import matching, now

# Mail and the log keep the name that they were written with.
_REWRITTEN = (
    *(tables.baselines, tables.reference_counts, tables.counts, tables.replaced_counts),
    *(tables.runs, tables.evaluations, tables.metrics, tables.revisions),
    *(tables.alerts, tables.alert_clocks, tables.silences),
)
ROWS_AT_ONCE = 500


def may_rename(db: sa.Connection) -> bool:
    """The runner of sql/roles.sql may not, as it cannot alter a baseline."""
    rights = (sa.func.has_table_privilege(table.name, "UPDATE") for table in _REWRITTEN)
    return db.dialect.name == "sqlite" or bool(db.scalar(sa.select(sa.and_(*rights))))


def rename(db: sa.Connection, monitor: str, columns: Mapping[str, str]) -> None:
    """`columns` gives each old name's new one."""
    keys = baselines.keys(db, monitor).values()
    renames = Renames(columns, {score for key in keys for score in scores_of(key)})
    used = (
        sa.select(table.c.definition).where(table.c.monitor == monitor)
        for table in (tables.runs, tables.evaluations)
    )
    definitions = tables.definitions.select().where(tables.definitions.c.id.in_(sa.union(*used)))
    for fingerprint, stated in db.execute(definitions).all():
        # A run that failed may have listed both names. It left no results.
        lists_both = any({*pair} <= named_columns(stated) for pair in columns.items())
        if not lists_both and (renamed := renames.row(stated)) != stated:
            renames.definitions[fingerprint] = runs.save_definition(
                db, Rules.model_validate(renamed)
            )

    # A DAG run under way finds nothing staged, and starts again.
    own_runs = sa.select(tables.runs.c.id).where(tables.runs.c.monitor == monitor)
    db.execute(tables.staging.delete().where(tables.staging.c.run.in_(own_runs)))
    for table in _REWRITTEN:
        _rewrite(db, table, monitor, renames)


def _rewrite(db: sa.Connection, table: sa.Table, monitor: str, renames: Renames) -> None:
    key = table.primary_key.columns.keys()
    fields = [name for name in Renames.COLUMNS if name in table.c]
    found = sa.select(*table.c[*dict.fromkeys([*key, *fields])]).where(table.c.monitor == monitor)
    update = table.update().where(*(table.c[name] == sa.bindparam(f"old_{name}") for name in key))
    for rows in db.execute(found.execution_options(yield_per=ROWS_AT_ONCE)).mappings().partitions():
        changed = [
            {f"old_{name}": row[name] for name in key} | {name: new[name] for name in fields}
            for row in rows
            if (new := renames.row(row)) != dict(row)
        ]
        if changed:
            db.execute(update, changed)


def log(db: sa.Connection, monitor: str, old: str, new: str) -> None:
    entry = _entry(monitor, old, new) | {"logged_at": now(), "who": "monitoring"}
    db.execute(tables.alert_log.insert().values(entry))


def is_logged(db: sa.Connection, monitor: str, old: str, new: str) -> bool:
    where = matching(tables.alert_log, **_entry(monitor, old, new))
    return bool(db.scalar(sa.select(sa.exists().where(where))))


def _entry(monitor: str, old: str, new: str) -> dict[str, str]:
    return {"monitor": monitor, "feature": new, "event": f"renamed from {old}"}
