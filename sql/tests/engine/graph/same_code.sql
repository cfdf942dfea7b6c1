-- Which edits leave the meaning of code alone.
select test.expect_none($test$
  select a, b from (values
    ('a+b', E' a +\n\tb ', true),
    ('f(a,b);', 'f ( a , b ) ;', true),
    ('x:=-1', 'x := - 1', true),
    ('a b', 'a/* it''s /* nested */ -- */b', true),
    ('a b', E'a -- it''s /* $$\nb', true),
    ('a$b$ c', 'a$b$ /**/ c', true),
    ($$'a'||'b'$$, $$'a' || 'b' -- c$$, true),
    ('a b', 'ab', false),
    ('金 额', '金额', false),
    ('a - -b', 'a --b', false),
    ('a @ -b', 'a @- b', false),
    ($$'a b'$$, $$'a  b'$$, false),
    ($$'-- a'$$, $$'-- b'$$, false),
    ($$'/* a */'$$, $$'/* b */'$$, false),
    ($$'\' || 'a b'$$, $$'\' || 'a  b'$$, false),
    ($$e'\' -- a'$$, $$e'\' -- b'$$, false),
    ($$'a''b'$$, $$'a' 'b'$$, false),
    ('"a b"', '"a  b"', false),
    ('$x$ $$ -- a $x$', '$x$ $$ -- b $x$', false),
    ('/* /* */ */ 1', '/* /* */ */ 2', false)
  ) as pair (a, b, is_same)
  where is_same <> (meta.essence_of(a) = meta.essence_of(b))$test$);
