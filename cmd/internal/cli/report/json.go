package report

import (
	"encoding/json"
	"io"
	"reflect"
)

// JSON prints a result for programs. An empty list is [], never null, so they can range over it.
func JSON(w io.Writer, result any) error {
	value := reflect.New(reflect.TypeOf(result)).Elem()
	value.Set(reflect.ValueOf(result))
	fillLists(value)

	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value.Interface())
}

func fillLists(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer && !value.IsNil():
		fillLists(value.Elem())
	case kind == reflect.Struct:
		for i := range value.NumField() {
			if field := value.Type().Field(i); field.IsExported() || field.Anonymous {
				fillLists(value.Field(i))
			}
		}
	case kind == reflect.Slice && value.Type().Elem().Kind() != reflect.Uint8:
		if value.IsNil() && value.CanSet() {
			value.Set(reflect.MakeSlice(value.Type(), 0, 0))
		}
		for i := range value.Len() {
			fillLists(value.Index(i))
		}
	}
}
