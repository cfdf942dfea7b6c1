package feed

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

var wrapped = &Endpoint{Kind: List, RecordPath: "r", KeyField: "id", PickedFields: []string{"a", "b", "o"}}

func fill(id int, values ...any) string {
	return fmt.Sprintf(`{"site":{"n":%[2]s,"same":"100%%"},"r":{"id":%[1]d, "a":%[3]s,"o":{"x":%[4]s,"y":{}},"b":%[5]s},"z":%[6]s}`, append([]any{id}, values...)...)
}

func TestAShapeChangesNoPayloadHashOrField(t *testing.T) {
	spellings := strings.Fields(`0 -0 12 1.50 1.5 -3.25 1e3 2.0E-1 true false null "" "a" "台" "%s" "\"" "\u53f0" [] [1,{"k":[]}] {} {"k":1}`)
	random := rand.New(rand.NewPCG(3, 4))
	var alike int
	for range 200 {
		batch, values := NewBatch(wrapped, 0, time.UTC), []any{"0", "0", "0", "0", "0"}
		var records []string
		for id := range 40 {
			values[random.IntN(len(values))] = spellings[random.IntN(len(spellings))]
			record := fill(id, values...)
			records = append(records, record)
			size, err := batch.AddAlike([]byte(record + ",{"))
			if size == 0 {
				err = batch.Add(Element{JSON: []byte(record)})
			} else if alike++; size != len(record) {
				t.Fatalf("took %d bytes of %s", size, record)
			}
			picked := batch.parser.record.values
			got := fmt.Sprintf("%s %s %s", picked[batch.parser.picked[0]], picked[batch.parser.picked[1]], picked[batch.parser.picked[2]])
			if want := fmt.Sprintf(`%s %s {"x":%s,"y":{}}`, values[1], values[3], values[2]); err != nil || got != want {
				t.Fatalf("picked %s from %s: %v", got, record, err)
			}
		}
		for i, record := range records {
			if payload, err := batch.Payload(i); err != nil || string(payload) != record || batch.Records[i].Hash != hashText(record) {
				t.Fatalf("%s came back as %s, or with another hash: %v", record, payload, err)
			}
		}
	}
	if alike < 500 {
		t.Errorf("only %d records were read by their shape", alike)
	}
}

// FuzzAlike wants a value taken without the decoder only if the decoder would take it, and it needs no repair.
func FuzzAlike(f *testing.F) {
	for _, value := range []string{`1`, `01`, `-`, `1.`, `.5`, `1.5.`, `+1`, `tru`, `nulll`, `"a`, "\"\t\"", "\"\xff\"", `"\u0000"`, `"a"b"`, ``, `1,"c":2`} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		batch := NewBatch(wrapped, 0, time.UTC)
		for id := range 2 {
			if err := batch.Add(Element{JSON: []byte(fill(id, "0", fmt.Sprint(id), "0", "0", "0"))}); err != nil {
				t.Fatal(err)
			}
		}
		text := []byte(fill(2, "0", value, "0", "0", "0"))
		size, err := batch.AddAlike(text)
		taken := text[:size]
		if err != nil || size > 0 && (!json.Valid(taken) || !utf8.Valid(taken) || repair(taken) != nil || batch.Records[2].Hash != hashText(string(taken))) {
			t.Errorf("took %q: %v", taken, err)
		}
	})
}
