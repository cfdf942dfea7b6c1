package feed

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
)

func hashText(text string) Hash { return new(scanner).hash([]byte(text), nil) }

// Every warehouse holds these hashes: a change would give each record a new version.
func TestTheHashIsStable(t *testing.T) {
	if got := hashText(`{"id":1,"a":[true,null,"x",{"b":1.5}]}`).String(); got != "3df56b8ef2c2087b370a31ee37a95adc" {
		t.Errorf("the hash is now %s", got)
	}
}

func TestSpellingIsNoDifference(t *testing.T) {
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{`{"a":1,"b":{"c":[1,2],"d":""}}`, " {\n\"b\" : { \"d\":\"\", \"c\":[ 1 , 2 ]\t}, \"a\":1 } ", true},
		{`{"\u0061":"\u53f0\/"}`, `{"a":"台/"}`, true},
		{`[1.50,10.0,100]`, `[1.5,10,100]`, true},
		{`100`, `1`, false},
		{`1.0e10`, `1.0e1`, false},
		{`9007199254740992`, `9007199254740993`, false},
		{`{"a":1,"b":2}`, `{"a":2,"b":1}`, false},
		{`[1,2]`, `[2,1]`, false},
		{`[[1],2]`, `[[1,2]]`, false},
		{`["a","b"]`, `["a\",\"b"]`, false},
		{`{"a":null}`, `{"a":"null"}`, false},
		{`{"a":null}`, `{}`, false},
	} {
		if same := hashText(test.a) == hashText(test.b); same != test.same {
			t.Errorf("%s and %s: same hash is %t", test.a, test.b, same)
		}
	}
}

func randomValue(random *rand.Rand, depth int) any {
	texts := []string{"", "a", `"`, `\`, ",:", "}]"}
	switch kind := random.IntN(2 + min(depth, 1)*4); {
	case kind == 0:
		return texts[random.IntN(len(texts))]
	case kind == 1:
		return []any{nil, true, false, 0, -1, 10, 0.5, 1e21}[random.IntN(8)]
	case kind < 4:
		list := []any{}
		for range random.IntN(3) {
			list = append(list, randomValue(random, depth-1))
		}
		return list
	}
	object := map[string]any{}
	for range random.IntN(3) {
		object[texts[random.IntN(len(texts))]] = randomValue(random, depth-1)
	}
	return object
}

func TestOnlyEqualValuesShareAHash(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Hash]any{}
	for range 20_000 {
		value := randomValue(random, 3)
		compact, _ := json.Marshal(value)
		indented, _ := json.MarshalIndent(value, "", "\t")
		hash := hashText(string(compact))
		if other, ok := seen[hash]; hash != hashText(string(indented)) || ok && !reflect.DeepEqual(other, value) {
			t.Fatalf("%s has the hash of %v, or not that of its indented form", compact, other)
		}
		seen[hash] = value
	}
}
