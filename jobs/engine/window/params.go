package window

import (
	"fmt"
	"strconv"
)

// Params are a request's settings by name. A value may be spelt as text.
type Params map[string]any

// String returns a setting, or fallback if it is not set.
func (p Params) String(name, fallback string) string {
	if p[name] == nil {
		return fallback
	}
	return fmt.Sprint(p[name])
}

// Bool returns a setting, or fallback if it is not set. The engine has checked
// its own settings and spelt them true or false.
func (p Params) Bool(name string, fallback bool) bool {
	value, err := strconv.ParseBool(p.String(name, ""))
	if err != nil {
		return fallback
	}
	return value
}
