"""Times hullwire beside its peers, and checks every answer. docs/performance.md has the method."""
