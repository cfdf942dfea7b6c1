package pgsession

import "testing"

func TestOnlyANamelessRowInJSONIsRefused(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]bool{
		"SELECT to_jsonb(ROW(id, lower(name))) FROM t":              true,
		"SELECT jsonb_build_object('a)', 1, 'b', ROW(id)) FROM t":   true,
		"SELECT to_jsonb(ROW(id, name)::ods.people) FROM t":         false,
		"SELECT to_jsonb(t.*) FROM t WHERE (ROW(a, b) > ROW(1, 2))": false,
		"SELECT 'to_jsonb(ROW(1))' FROM t":                          false,
	} {
		if got := hasNamelessRow(command); got != want {
			t.Errorf("%s: got %t", command, got)
		}
	}
}
