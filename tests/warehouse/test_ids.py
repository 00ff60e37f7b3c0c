from tests.warehouse.engines import FILES, on


@on(*FILES)
def test_a_file_s_ids_are_loaded_as_written(engine):
    ids = ["007", "7", "9007199254740992", "9007199254740993", "A-1"]
    table = engine.load({"x": ("double", [1.0] * 5), "loan": ("text", ids)})
    relation = engine.relation(table, source={"id": "loan"})
    column, _ = relation.column("loan")
    assert sorted(row[0] for row in relation.distinct([column], None, 10)) == ids
