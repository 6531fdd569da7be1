"""What every game must do. `parlour games check` and Parlour's own tests both run these checks."""
