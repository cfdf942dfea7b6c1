package feed

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// FuzzReply wants a reply refused, or else read as valid records whose hash ignores how they are spelt.
func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"code":0,"data":{"total":"2","rows":[{"r":{"id":1,"at":"2026-03-01 09:00:00","kids":[{"id":"2"}]},"site":{"id":7}},{"ID":3e0}]}}`))
	f.Add([]byte("{\"data\":{\"list\":[{\"id\":\"a\\u0000\\ud800\xff\",\n\"at\":1.50,\"name\":[-1E+2,null,\"\\\\\"]}]}}"))
	e := &Endpoint{
		Source: Source{CodePath: "code", TotalPath: "data.total", SuccessCodes: []string{"0"}},
		Kind:   List, ListPath: "data.rows", RecordPath: "r", KeyField: "id", TimeField: "at", ChildrenKey: "kids", PickedFields: []string{"name"},
		Embeds: []*Endpoint{{Kind: Embedded, ListPath: "site", KeyField: "id"}},
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		batch := NewBatch(e, 7, time.UTC)
		defer batch.Close()
		_, err := e.ReadReply(NewDecoder(bytes.NewBuffer(body)), func(element Element) error {
			if !json.Valid(element.JSON) {
				t.Fatalf("the element %q is not JSON", element.JSON)
			}
			respelt := jsontext.Value(bytes.Clone(element.JSON))
			if respelt.Format(jsontext.WithIndent(" "), jsontext.ReorderRawObjects(true), jsontext.EscapeForHTML(true)) == nil &&
				hashText(string(respelt)) != hashText(string(element.JSON)) {
				t.Errorf("%q and %q have different hashes", element.JSON, respelt)
			}
			return batch.Add(element)
		})
		for _, key := range batch.Keys() {
			if err == nil && (key == "" || !utf8.ValidString(key) || bytes.ContainsRune([]byte(key), 0)) {
				t.Errorf("PostgreSQL cannot store the key %q", key)
			}
		}
	})
}
