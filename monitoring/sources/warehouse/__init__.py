"""The warehouse: read-only queries that turn rows into counts where the rows are."""
