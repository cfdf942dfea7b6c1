package fetch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// params returns what every call for a stretch of time carries. asked is nil for a whole list.
func (c *caller) params(asked *window.Span) map[string]any {
	e, params := c.endpoint, map[string]any{}
	if e.Source.SiteParam != "" {
		params[e.Source.SiteParam] = c.run.SiteID
	}
	site := strconv.AppendInt(nil, c.run.SiteID, 10)
	for name, value := range e.Params {
		params[name] = json.RawMessage(bytes.ReplaceAll(value, []byte(`"{site_id}"`), site))
	}
	if asked != nil {
		params[e.StartParam] = c.timeParam(asked.Start)
	}
	if asked != nil && !e.OpenEnded() {
		params[e.EndParam] = c.timeParam(asked.End)
		if e.Source.TimeFormat == "date" && e.Kind != feed.Report {
			// Whether or not the end is inclusive, its day is in.
			params[e.EndParam] = c.timeParam(asked.End.AddDate(0, 0, 1))
		}
	}
	return params
}

func (c *caller) timeParam(t time.Time) any {
	switch t = t.In(c.run.Zone); c.endpoint.Source.TimeFormat {
	case "local":
		return t.Format(time.DateTime)
	case "date":
		return t.Format(time.DateOnly)
	case "epoch":
		return t.Unix()
	case "epoch_ms":
		return t.UnixMilli()
	}
	return t.Format(time.RFC3339)
}

// padded returns what is asked for to be sure of a window.
func (c *caller) padded(w window.Span) *window.Span {
	padding := c.endpoint.Source.Padding
	given := c.run.Params.String("run.window_split.compensation_hours", "")
	if hours, err := strconv.Atoi(given); err == nil {
		padding = time.Duration(hours) * time.Hour
	}
	if c.endpoint.Kind == feed.Report {
		padding = 0
	}
	return &window.Span{Start: w.Start.Add(-padding), End: w.End.Add(padding)}
}

// pageSize is how many records a page is asked to have.
func (c *caller) pageSize() int {
	most := c.endpoint.Source.PageSize
	return min(cmp.Or(max(c.options.PageSize, 0), most), most)
}

// keyParams asks for one key's detail. A key of digits goes as the number that it was.
func (c *caller) keyParams(key string) map[string]any {
	params := c.params(nil)
	params[c.endpoint.KeyParam] = key
	if strings.Trim(key, "0123456789") == "" && json.Valid([]byte(key)) {
		params[c.endpoint.KeyParam] = json.Number(key)
	}
	return params
}

// question is what one call asks.
type question struct {
	params map[string]any
	// address is that of a later page, if the service gave one. Its query takes the place of the parameters.
	address string
}

// request puts the parameters in a JSON body, or for GET in the query.
func (c *caller) request(ctx context.Context, q question, token string) (*http.Request, error) {
	body, err := json.Marshal(c.nested(q.params))
	if err != nil {
		return nil, err
	}
	target, isGet := c.endpointAddress(), c.endpoint.Method == http.MethodGet
	if q.address != "" {
		// A service may put the token in that address, where it was hidden with the rest of the reply.
		if target, err = c.pageAddress(strings.ReplaceAll(q.address, hidden, url.QueryEscape(token))); err != nil {
			return nil, err
		}
	} else if isGet {
		target.RawQuery = joinQueries(queryOf(body), target.RawQuery)
	}
	if isGet {
		body = nil
	}

	request, err := http.NewRequestWithContext(ctx, c.endpoint.Method, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = c.headers.Clone()
	if s := c.endpoint.Source; token != "" {
		request.Header.Set(s.TokenHeader, s.TokenPrefix+token)
	}
	if body != nil && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}

// queryOf spells a JSON object as a query. A name with an array is repeated for each element.
func queryOf(object []byte) string {
	var values map[string]json.RawMessage
	_ = json.Unmarshal(object, &values) // It was encoded just now.
	query := url.Values{}
	for name, value := range values {
		var list []json.RawMessage
		if json.Unmarshal(value, &list) != nil {
			list = []json.RawMessage{value}
		}
		for _, element := range list {
			query.Add(name, feed.Text(element))
		}
	}
	return query.Encode()
}

// nested moves a parameter such as variables.after into the object that its name starts with, if the endpoint's
// params have that object. A GraphQL query has its variables in any case. Other names keep their dots.
func (c *caller) nested(params map[string]any) map[string]any {
	nested := maps.Clone(params)
	for name, value := range params {
		outer, inner, hasDot := strings.Cut(name, ".")
		if hasDot && (bytes.HasPrefix(c.endpoint.Params[outer], []byte("{")) ||
			outer == "variables" && c.endpoint.IsGraphQL()) {
			delete(nested, name)
			nested[outer] = withMember(nested[outer], inner, value)
		}
	}
	return nested
}

// withMember returns an object, as JSON or as this function returned it, with a value set at a path.
func withMember(object any, path string, value any) map[string]any {
	members, isDecoded := object.(map[string]any)
	if !isDecoded {
		var raw map[string]json.RawMessage
		text, _ := object.(json.RawMessage)
		_ = json.Unmarshal(text, &raw) // Anything but an object has no members.
		members = map[string]any{}
		for name, member := range raw {
			members[name] = member
		}
	}
	name, rest, hasDot := strings.Cut(path, ".")
	if hasDot {
		value = withMember(members[name], rest, value)
	}
	members[name] = value
	return members
}
