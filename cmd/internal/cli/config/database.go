package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

// Database holds the flags that name a database.
type Database struct {
	DSN      string `name:"pg-dsn" placeholder:"URL" help:"The database. Default: DATABASE_URL, else the PG* variables, else a private local cluster."`
	Host     string `name:"pg-host" placeholder:"HOST" help:"Its host."`
	Port     string `name:"pg-port" placeholder:"N" help:"Its port."`
	Name     string `name:"pg-name" placeholder:"NAME" help:"Its name."`
	User     string `name:"pg-user" placeholder:"ROLE" help:"The role to connect as."`
	Password string `name:"pg-password" placeholder:"TEXT" help:"The role's password. PGPASSWORD keeps it out of the process list."`
}

// Target is a database. The passwords, the role's and its TLS key's, are apart, so that DSN can be shown and
// passed to psql. What DSN leaves open comes from the PG* variables.
type Target struct{ DSN, Password, KeyPassword string }

var (
	// urlParts are the scheme, the user, the password, the hosts with the database, and the query. Unlike net/url, libpq takes several hosts.
	urlParts = regexp.MustCompile(`(?s)^(postgres(?:ql)?://)(?:([^/?#:@]*)(?::([^/?#]*))?@)?([^?#@]*)(?:\?([^#]*))?$`)
	// keyword is one setting: its name, and its value with or without quotes.
	keyword = regexp.MustCompile(`(?s)^[\s\v]*([\w.]+)[\s\v]*=[\s\v]*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s\v\\']|\\.)(?:[^\s\v\\]|\\.)*)|$)`)
	escaped = regexp.MustCompile(`(?s)\\(.)`)
)

// Target returns the database that the flags and the environment name, and false if they name none.
func (d Database) Target() (Target, bool, error) {
	dsn := cmp.Or(d.DSN, os.Getenv("DATABASE_URL"))
	named := dsn != "" || d != Database{} || slices.ContainsFunc(
		[]string{"PGHOST", "PGHOSTADDR", "PGPORT", "PGDATABASE", "PGUSER", "PGSERVICE"},
		func(name string) bool { return os.Getenv(name) != "" })
	if dsn+d.Host+os.Getenv("PGHOST")+os.Getenv("PGSERVICE") == "" {
		d.Host = os.Getenv("PGHOSTADDR") // which psql reads and pgx does not
	}
	parts := [][2]string{{"host", d.Host}, {"port", d.Port}, {"dbname", d.Name}, {"user", d.User}}
	parts = slices.DeleteFunc(parts, func(part [2]string) bool { return part[1] == "" })

	var target Target
	var err error
	if strings.HasPrefix(dsn, "postgres://") || strings.HasPrefix(dsn, "postgresql://") {
		target, err = fromURL(dsn, parts)
	} else {
		target, err = fromKeywords(dsn, parts)
	}
	target.Password = cmp.Or(d.Password, target.Password)
	return target, named, err
}

var errMalformed = errors.New("the database is neither a URL such as postgres://user:password@host/name " +
	"(with special characters percent-encoded) nor settings such as host=localhost dbname=name")

// fromURL and fromKeywords follow libpq's rules. What they cannot take apart
// they refuse without quoting it, as it may hold a part of the password.
func fromURL(dsn string, parts [][2]string) (Target, error) {
	match := urlParts.FindStringSubmatch(dsn)
	if match == nil || !strings.Contains(match[4], "/") && strings.Contains(match[5], "@") {
		return Target{}, errMalformed
	}
	address, user, password := match[1], match[2], match[3]
	if user != "" {
		address += user + "@"
	}
	var query []string
	var keyPassword string
	for setting := range strings.SplitSeq(match[5], "&") {
		name, value, _ := strings.Cut(setting, "=")
		if name, _ = url.PathUnescape(strings.TrimSpace(name)); name == "password" {
			password = value
		} else if name == "sslpassword" {
			keyPassword = value
		} else if setting != "" {
			query = append(query, setting)
		}
	}
	for _, part := range parts {
		query = append(query, part[0]+"="+strings.ReplaceAll(url.QueryEscape(part[1]), "+", "%20"))
	}
	if address += match[4]; len(query) > 0 {
		address += "?" + strings.Join(query, "&")
	}
	password, err := url.PathUnescape(strings.Trim(password, " "))
	keyPassword, keyErr := url.PathUnescape(keyPassword)
	if err != nil || keyErr != nil {
		return Target{}, errMalformed
	}
	return Target{address, password, keyPassword}, nil
}

func fromKeywords(dsn string, parts [][2]string) (Target, error) {
	var password, keyPassword string
	var settings []string
	add := func(name, value string) {
		settings = append(settings, fmt.Sprintf("%s='%s'", name, strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(value)))
	}
	for strings.TrimSpace(dsn) != "" {
		match := keyword.FindStringSubmatch(dsn)
		if match == nil {
			return Target{}, errMalformed
		}
		if value := escaped.ReplaceAllString(match[2]+match[3], "$1"); match[1] == "password" {
			password = value
		} else if match[1] == "sslpassword" {
			keyPassword = value
		} else {
			add(match[1], value)
		}
		dsn = dsn[len(match[0]):]
	}
	for _, part := range parts {
		add(part[0], part[1])
	}
	return Target{strings.Join(settings, " "), password, keyPassword}, nil
}
