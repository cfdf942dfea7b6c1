package console

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/shopspring/decimal"
	"golang.org/x/text/unicode/norm"
)

// The editor of pay rules. Its form puts what was typed into the address, so the preview is an ordinary page that
// sorts, turns and exports, and Save posts to that address.

// ruleKind is a grid of the editor. Its inputs are named kind.field, once for each row.
type ruleKind struct {
	Name   string
	Fields []string
}

var ruleKinds = []ruleKind{
	{"tier", []string{"tier_code", "min_hours", "base_deduction", percentField}},
	{"price", []string{"assistant_level", "base_price", "bonus_price"}},
	{"bonus", []string{"rule_type", "amount", "assistant_level", "min_hours", "min_bonus_hours", "hours_rank"}},
}

const (
	// percentField is typed in percent and stored as a fraction.
	percentField = "bonus_deduction_ratio"
	spareRows    = 1
)

var plainNumber = regexp.MustCompile(`^-?\d{1,12}(\.\d{1,6})?$`)

// typed lists the kind's rows that are not blank.
func (k ruleKind) typed(query url.Values) (rows []row) {
	for i := range query[k.Name+"."+k.Fields[0]] {
		r := row{}
		for _, field := range k.Fields {
			if values := query[k.Name+"."+field]; i < len(values) && strings.TrimSpace(values[i]) != "" {
				r[field] = strings.TrimSpace(values[i])
			}
		}
		if len(r) > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

// rule is a row as dws.set_pay_rules takes it. What is no number stays text, for the database to name.
func (k ruleKind) rule(typed row) map[string]any {
	rule := map[string]any{"kind": k.Name}
	for field, text := range typed {
		digits := strings.Trim(norm.NFKC.String(text), "¥% ")
		if rule[field] = text; field != "tier_code" && plainNumber.MatchString(digits) {
			number := decimal.RequireFromString(digits)
			if field == percentField {
				number = number.Shift(-2)
			}
			rule[field] = json.Number(number.String())
		}
	}
	return rule
}

// stored is the reverse of rule, for the kind's part of some rules.
func (k ruleKind) stored(rules []map[string]any) (rows []row) {
	for _, rule := range rules {
		if rule["kind"] != k.Name {
			continue
		}
		r := row{}
		for field, value := range rule {
			if r[field], _ = value.(string); r[field] == "" {
				number, _ := value.(json.Number)
				exact, _ := decimal.NewFromString(number.String()) // PostgreSQL wrote it.
				if field == percentField {
					exact = exact.Shift(2)
				}
				r[field] = exact.String()
			}
		}
		rows = append(rows, r)
	}
	slices.SortStableFunc(rows, func(a, b row) int {
		size := func(r row, field string) float64 {
			number, _ := decimal.NewFromString(r[field]) // A condition that is left out comes first.
			return number.InexactFloat64()
		}
		order := strings.Compare(a["rule_type"], b["rule_type"])
		for _, field := range []string{"assistant_level", "min_hours", "hours_rank"} {
			order = cmp.Or(order, cmp.Compare(size(a, field), size(b, field)))
		}
		return order
	})
	return rows
}

func (v *visit) hasTypedRules() bool { return v.r.URL.Query().Has("preview") }

// readTypedRules gives SQL the editor's rules. If they are not fit, the page says why beside the editor.
func readTypedRules(v *visit) error {
	v.args["rules"], v.args["has_changes"], v.args["day_shown"] = nil, false, ""
	err := v.checkTypedRules()
	if isMendable(err) {
		v.args["start"], v.args["end"] = "", ""
		v.form = &v.Page.blocks[slices.IndexFunc(v.Page.blocks, func(b block) bool { return b.IsForm })]
		v.fail(err, nil)
		return nil
	}
	return err
}

func (v *visit) checkTypedRules() error {
	given := slices.DeleteFunc([]string{"start", "end"}, func(name string) bool { return v.Params[name] == "" })
	if err := v.checkDates(given); err != nil {
		return err
	}
	if v.args["day_shown"] = v.Params["start"]; !v.hasTypedRules() || !v.mayDo(saveRules) || v.IsEmpty {
		return nil
	}
	rules := []map[string]any{}
	for _, kind := range ruleKinds {
		for _, typed := range kind.typed(v.r.URL.Query()) {
			rules = append(rules, kind.rule(typed))
		}
	}
	text, err := json.Marshal(rules)
	if err != nil {
		return err
	}
	v.args["rules"] = string(text)
	// The savepoint lets the page go on after a refusal.
	err = pgx.BeginFunc(v.r.Context(), v.tx, func(pgx.Tx) error {
		found, err := v.read(source{view: payDesk, sql: `
			select dws.check_pay_rules(@rules::jsonb, nullif(@start, '')::date, nullif(@end, '')::date),
				exists (select from dws.pay_rule_changes(` + ruleArguments + `)) as has_changes
			from v`})
		v.args["has_changes"] = len(found.rows) > 0 && found.rows[0]["has_changes"] == "t"
		return err
	})
	if err != nil {
		v.args["rules"] = nil
	}
	return asRefusal(err)
}

// ruleEditor is what its template shows.
type ruleEditor struct {
	Start, End, Levels string
	Grids              []ruleGrid
	// Sources are the rules to start from.
	Sources []link
}

type ruleGrid struct {
	ruleKind
	Rows []row
}

// RuleEditor has what was typed, or else the rules of the chosen source, or else the hall's own.
// The block has a row for each source, of which the hall's own is the first.
func (s *shown) RuleEditor() (ruleEditor, error) {
	v, own := s.V, s.rows[0]
	editor := ruleEditor{End: v.Params["end"], Levels: own["levels"],
		Start: cmp.Or(v.Params["start"], own["first_month"], v.Params["month"]+"-01")}
	chosen := own
	for _, r := range s.rows[1:] {
		if r["copy"] == v.Params["copy"] {
			chosen = r
		}
		if r["has_rules"] == "t" {
			address := url.Values{"site": {v.Site.Key}, "copy": {r["copy"]}}
			editor.Sources = append(editor.Sources, link{
				Text:    cmp.Or(v.Optional("rules.copy."+r["copy"]), v.siteName(v.Site.pipeline, r["copy"])),
				Address: "/" + v.Page.ID + "?" + address.Encode() + "#" + s.ID})
		}
	}

	var rules []map[string]any
	decoder := json.NewDecoder(strings.NewReader(chosen["rules"]))
	decoder.UseNumber()
	if err := decoder.Decode(&rules); err != nil {
		return editor, err
	}
	for _, kind := range ruleKinds {
		rows := kind.stored(rules)
		if v.hasTypedRules() {
			rows = kind.typed(v.r.URL.Query())
		}
		editor.Grids = append(editor.Grids, ruleGrid{kind, append(rows, make([]row, spareRows)...)})
	}
	return editor, nil
}

// BonusTypes are the choices of the editor's one list.
func (ruleGrid) BonusTypes() []string { return []string{"GUARANTEE", "SPRINT", "TOP_RANK"} }
