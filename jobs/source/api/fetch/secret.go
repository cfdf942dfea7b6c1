package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"strata/jobs/source/api/feed"
)

// secret is a token or another credential, and where it comes from.
type secret struct {
	value string
	// setting names the flag or variable, for messages. It is empty if none is set.
	setting string
	// file is set if the variable names one.
	file string
}

func siteSuffix(site int64) string { return "_" + strconv.FormatInt(site, 10) }

// mainVariable names the secret that a process must hold to fetch from a source. It is empty if there is none.
func mainVariable(s feed.Source) string {
	return cmp.Or(s.RefreshTokenVariable, s.ClientSecretVariable, s.TokenVariable)
}

// setting finds the first variable that holds a secret or names its file, for the given suffixes.
func (f *Fetcher) setting(variable string, suffixes ...string) secret {
	for _, suffix := range suffixes {
		if name := variable + suffix; variable != "" && f.environ[name] != "" {
			return secret{setting: name, value: f.environ[name]}
		}
		if name := variable + "_FILE" + suffix; variable != "" && f.environ[name] != "" {
			return secret{setting: name, file: f.environ[name]}
		}
	}
	return secret{}
}

// tokenSetting finds a source's main secret, for which the command's flag comes first.
func (f *Fetcher) tokenSetting(s feed.Source, suffixes ...string) secret {
	if token := f.flags(s).Token; token != "" {
		return secret{setting: "--api-token", value: token}
	}
	return f.setting(mainVariable(s), suffixes...)
}

// token reads a site's main secret afresh, so that a new one in its file needs no restart.
func (f *Fetcher) token(s feed.Source, site int64) (secret, error) {
	token := f.tokenSetting(s, siteSuffix(site), "")
	if token.setting == "" && mainVariable(s) != "" {
		return token, fmt.Errorf("no API token for site %d: set %[2]s or %[2]s_FILE (or either with _%[1]d after "+
			"it), or give --api-token", site, mainVariable(s))
	}
	token, err := token.read()
	if n := len(s.TokenPrefix); len(token.value) > n && strings.EqualFold(token.value[:n], s.TokenPrefix) {
		token.value = strings.TrimSpace(token.value[n:])
	}
	return token, err
}

// credential reads another of a site's secrets, if the source names a variable for it.
func (f *Fetcher) credential(variable string, site int64) (secret, error) {
	found := f.setting(variable, siteSuffix(site), "")
	if found.setting == "" && variable != "" {
		return found, fmt.Errorf("OAuth for site %d needs %[2]s or %[2]s_FILE to be set", site, variable)
	}
	return found.read()
}

// read returns the secret with its value, without the quotes and white space around that.
func (s secret) read() (secret, error) {
	if s.file != "" {
		content, err := os.ReadFile(s.file)
		if err != nil {
			return s, s.unreadable(err)
		}
		s.value, _, _ = transform.String(unicode.BOMOverride(transform.Nop), string(content))
	}
	switch s.value = strings.Trim(s.value, "\"' \t\r\n"); {
	case s.setting != "" && s.value == "":
		return s, fmt.Errorf("the token in %s is empty", s.setting)
	case strings.ContainsFunc(s.value, func(r rune) bool { return r < ' ' || r > '~' }):
		return s, fmt.Errorf("the token in %s has a line break or another character that no token has: "+
			"it must be one line, with nothing else", s.setting)
	}
	return s, nil
}

// unreadable leaves out the path: the variable may hold the token itself by mistake.
func (s secret) unreadable(err error) error {
	return fmt.Errorf("cannot read the file that %s names: %w", s.setting, cmp.Or(errors.Unwrap(err), err))
}
