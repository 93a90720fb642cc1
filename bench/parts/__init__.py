"""Each module measures one thing, with `measure(settings)`, and words it, with `report(results)`."""
