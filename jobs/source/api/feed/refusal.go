package feed

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// RefusalError is a reply that has errors, or a code that is not one of success.
type RefusalError struct{ Code, Message string }

func (e RefusalError) Error() string {
	what := "an error"
	if e.Code != "" {
		what = "code " + e.Code
	}
	return strings.TrimSuffix(fmt.Sprintf("the API answered with %s: %.300s", what, e.Message), ": ")
}

// Status is the HTTP status that the code stands for, or zero. The names are those that GraphQL services use.
func (e RefusalError) Status() int {
	switch strings.ToUpper(e.Code) {
	case "THROTTLED", "RATE_LIMITED", "RATE_LIMIT", "RATELIMITED", "TOO_MANY_REQUESTS":
		return http.StatusTooManyRequests
	case "UNAUTHENTICATED":
		return http.StatusUnauthorized
	case "INTERNAL_SERVER_ERROR":
		return http.StatusInternalServerError
	}
	status, _ := strconv.Atoi(e.Code)
	return status
}

// refusalIn describes the first of a reply's errors. It is nil if there are none.
func refusalIn(errors []byte) *RefusalError {
	if isBlank(errors) {
		return nil
	}
	var list []json.RawMessage
	if json.Unmarshal(errors, &list) == nil {
		errors = list[0]
	}
	return &RefusalError{
		Code:    ID(fieldOf(errors, "extensions.code", "type", "code")),
		Message: cmp.Or(Text(fieldOf(errors, "message")), Text(errors)),
	}
}
