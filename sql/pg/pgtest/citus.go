package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/pgsession"
)

// citusURL is a superuser's postgres:// URL for a database on a Citus coordinator, in which the workers have been added.
var citusURL = os.Getenv("STRATA_TEST_CITUS_URL")

// Distributed is New, unless STRATA_TEST_CITUS_URL is set: then the database is on that cluster, deployed with --citus.
func Distributed(t testing.TB) *DB {
	t.Helper()
	if citusURL == "" {
		return New(t)
	}
	c, err := citusTemplate()
	must(t, err)
	name := "strata_test_" + strings.ToLower(rand.Text())
	t.Cleanup(func() { must(t, c.onEveryNode("", "drop database if exists "+name+" with (force)")) })
	must(t, c.onEveryNode("", "create database "+name+" template "+c.template))
	address := c.address(c.nodes[0], name)
	// A database's settings are not cloned with it.
	must(t, c.on(c.nodes[0], name, "select meta.refuse_local_joins()"))
	config, err := pgxpool.ParseConfig(address)
	must(t, err)
	config.MaxConns = 20
	pool, err := pgsession.Open(context.Background(), config)
	must(t, err)
	t.Cleanup(pool.Close)
	return &DB{URL: address, AdminURL: address, Pool: pool, t: t}
}

// citus is a cluster. Citus knows one database at a time, so each is made on every node.
type citus struct {
	url url.URL
	// nodes are host:port, the coordinator first.
	nodes    []string
	template string
}

func (c citus) address(node, database string) string {
	address := c.url
	address.Host = node
	if database != "" {
		address.Path = "/" + database
	}
	return address.String()
}

func (c citus) onEveryNode(database string, statements ...string) error {
	for _, node := range c.nodes {
		if err := c.on(node, database, statements...); err != nil {
			return fmt.Errorf("%s: %w", node, err)
		}
	}
	return nil
}

func (c citus) on(node, database string, statements ...string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, c.address(node, database))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range append([]string{"set citus.enable_create_database_propagation = off"}, statements...) {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// citusTemplate deploys once for each version of the SQL. The template stays on the cluster.
var citusTemplate = sync.OnceValues(func() (c citus, err error) {
	ctx := context.Background()
	parsed, err := url.Parse(citusURL)
	if err != nil {
		return c, err
	}
	fingerprint, err := deploy.Fingerprint()
	if err != nil {
		return c, err
	}
	c = citus{url: *parsed, nodes: []string{parsed.Host}, template: "strata_template_" + fingerprint}
	conn, err := pgx.Connect(ctx, citusURL)
	if err != nil {
		return c, err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "select pg_advisory_lock(hashtext($1))", c.template); err != nil {
		return c, err
	}

	var host, port string
	var addNodes []string
	rows, _ := conn.Query(ctx, "select node_name, node_port::text from citus_get_active_worker_nodes() order by 1, 2")
	if _, err := pgx.ForEachRow(rows, []any{&host, &port}, func() error {
		c.nodes = append(c.nodes, net.JoinHostPort(host, port))
		addNodes = append(addNodes, fmt.Sprintf("select citus_add_node('%s', %s)", host, port))
		return nil
	}); err != nil {
		return c, fmt.Errorf("STRATA_TEST_CITUS_URL must name a database with the extension citus: %w", err)
	}
	var ready bool
	err = conn.QueryRow(ctx, "select exists (select from pg_database where datname = $1 and not datallowconn)", c.template).Scan(&ready)
	if err != nil || ready {
		return c, err
	}
	return c, c.buildTemplate(ctx, addNodes)
})

func (c citus) buildTemplate(ctx context.Context, addNodes []string) error {
	if err := c.onEveryNode("", "drop database if exists "+c.template+" with (force)", "create database "+c.template+" template template0"); err != nil {
		return err
	}
	if err := c.onEveryNode(c.template, "create extension citus"); err != nil {
		return err
	}
	if err := c.on(c.nodes[0], c.template, addNodes...); err != nil {
		return err
	}
	config, err := pgxpool.ParseConfig(c.address(c.nodes[0], c.template))
	if err != nil {
		return err
	}
	config.ConnConfig.RuntimeParams["citus.shard_count"] = "4"
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	_, err = deploy.Run(ctx, pool, deploy.Options{Citus: true})
	pool.Close()
	if err != nil {
		return err
	}
	// Citus keeps a daemon connected to each database, and a template must have no connection.
	if err := c.onEveryNode("", "alter database "+c.template+" allow_connections false"); err != nil {
		return err
	}
	return c.onEveryNode("", "select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '"+c.template+"'")
}
