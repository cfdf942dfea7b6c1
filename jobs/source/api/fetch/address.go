package fetch

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Bytes that cannot stand in an address as they are. All others reach the service as they were declared.
var (
	unfitForQuery = regexp.MustCompile(`[^!-~]|["#<>]`)
	unfitForPath  = regexp.MustCompile("[^!-~]|[\"#<>\\\\^`{|}]|%([0-9a-fA-F]{2})?")
)

func escapeUnfit(unfit *regexp.Regexp, text string) string {
	return unfit.ReplaceAllStringFunc(text, func(match string) string {
		if len(match) > 1 && match[0] == '%' {
			return match // It is an escape already.
		}
		return url.PathEscape(match)
	})
}

func joinQueries(queries ...string) string {
	return strings.Join(slices.DeleteFunc(queries, func(query string) bool { return query == "" }), "&")
}

// endpointAddress is the source's address with the endpoint's path, and the queries that both were declared with.
func (c *caller) endpointAddress() *url.URL {
	path, query, _ := strings.Cut(c.endpoint.Path, "?")
	address := *c.base
	address.RawPath = strings.TrimRight(c.base.EscapedPath(), "/") + escapeUnfit(unfitForPath, path)
	address.Path, _ = url.PathUnescape(address.RawPath) // Every percent sign starts an escape now.
	address.RawQuery = escapeUnfit(unfitForQuery, joinQueries(c.base.RawQuery, query))
	return &address
}

// pageAddress resolves the address that a reply gave for its next page. It must be on the source's host.
func (c *caller) pageAddress(given string) (*url.URL, error) {
	address, err := c.endpointAddress().Parse(given)
	if err != nil {
		return nil, fmt.Errorf("what %s gives for its next page is not an address", c.endpoint.Path)
	}
	// A service behind a proxy may not know that it is reached by https.
	if address.Scheme == "http" && strings.EqualFold(address.Host, c.base.Host) {
		address.Scheme = c.base.Scheme
	}
	if origin(address) != origin(c.base) {
		return nil, fmt.Errorf("%s gives its next page at %s, which is not the source's host, %s. Nothing is "+
			"sent there: if that is the API's own address, make it the source's base_url",
			c.endpoint.Path, origin(address), origin(c.base))
	}

	// The source's own query may hold a key, which a service does not repeat.
	address.User, address.RawQuery = c.base.User, escapeUnfit(unfitForQuery, address.RawQuery)
	for pair := range strings.SplitSeq(escapeUnfit(unfitForQuery, c.base.RawQuery), "&") {
		if name, _, _ := strings.Cut(pair, "="); !strings.Contains("&"+address.RawQuery, "&"+name+"=") {
			address.RawQuery = joinQueries(address.RawQuery, pair)
		}
	}
	return address, nil
}

// origin is the scheme, host and port to which a token may go.
func origin(address *url.URL) string {
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), usualPort)
}

var (
	// linkValue matches one link of a Link header (RFC 8288): its address, and its parameters.
	linkValue    = regexp.MustCompile(`<([^>]*)>((?:[^,"]|"[^"]*")*)`)
	linkRelation = regexp.MustCompile(`;\s*rel\s*=\s*(?:"([^"]*)"|([^;\s]+))`)
)

// nextLink returns the address that a Link header gives for the next page, and whether it speaks of pages at all.
func nextLink(header http.Header) (next string, isAboutPages bool) {
	for _, link := range linkValue.FindAllStringSubmatch(strings.Join(header.Values("Link"), ","), -1) {
		relation := linkRelation.FindStringSubmatch(strings.ToLower(link[2]))
		if relation == nil {
			continue
		}
		for name := range strings.FieldsSeq(cmp.Or(relation[1], relation[2])) {
			if name == "next" {
				return link[1], true
			}
			isAboutPages = isAboutPages || slices.Contains([]string{"first", "prev", "previous", "last"}, name)
		}
	}
	return "", isAboutPages
}
