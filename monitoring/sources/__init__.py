"""Where rows come from: warehouses and files."""
