"""Views of the store, delivered as a dashboard, inside Airflow or alone, and as a report."""
