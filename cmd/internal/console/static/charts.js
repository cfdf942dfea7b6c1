// Draws each [data-chart] with ECharts. All text goes onto the canvas, tooltips too, so none is ever read as HTML.
'use strict';

{
  const style = getComputedStyle(document.body);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const { lang } = document.documentElement;
  const compact = new Intl.NumberFormat(lang, { notation: 'compact', maximumFractionDigits: 1 });
  const percent = new Intl.NumberFormat(lang, { style: 'percent', maximumFractionDigits: 1 });
  const muted = { color: colour('muted') };

  const points = (series, labels) => series.Values.map((value, i) =>
    ({ name: labels[i], value: value === '' ? null : Number(value), text: series.Texts[i] }));
  const tooltip = (trigger, formatter) => ({
    trigger, formatter, renderMode: 'richText', confine: true,
    backgroundColor: colour('card'), borderColor: colour('line'), textStyle: { color: colour('ink'), lineHeight: 20 },
  });
  const valueAxis = (format, i) => ({
    type: 'value', alignTicks: i > 0, splitNumber: 4, splitLine: { lineStyle: { color: colour('line') } },
    axisLabel: { ...muted, formatter: (value) => (format === 'percent' ? percent : compact).format(value) },
  });
  const categoryAxis = (labels) => ({
    type: 'category', data: labels, axisTick: { show: false }, axisLine: { lineStyle: { color: colour('line') } },
    axisLabel: { ...muted, hideOverlap: true,
      formatter: (label) => (labels.length < 200 ? label.replace(/^\d{4}-(?=\d\d-\d\d$)/, '') : label) },
  });

  function ring({ Labels, Series: [series] }, width) {
    const total = series.Values.reduce((sum, value) => sum + Number(value), 0);
    const share = (name) => percent.format(series.Values[Labels.indexOf(name)] / total || 0);
    return {
      tooltip: tooltip('item', ({ name, data }) => `${name}  ${data.text}`),
      legend: { orient: 'vertical', left: '54%', top: 'middle', icon: 'circle', itemGap: 14,
        textStyle: { color: colour('ink') }, formatter: (name) => `${name}  ${share(name)}` },
      series: [{
        type: 'pie', center: ['26%', '50%'], radius: [0.62, 1].map((part) => part * Math.min(100, width * 0.23)),
        data: points(series, Labels),
        label: { show: false }, itemStyle: { borderColor: colour('card'), borderWidth: 2 },
      }],
    };
  }

  // A flagged row gets a bar of full height, on a pair of axes of its own so that it moves no other bar.
  const shades = (flags, yAxisIndex) => ({
    id: 'flags', type: 'bar', xAxisIndex: 1, yAxisIndex, z: 1, barWidth: '100%', silent: true, tooltip: { show: false },
    data: flags.map((flag) => (flag ? 1 : null)), itemStyle: { color: colour('stale'), opacity: 0.25 },
  });

  function axes({ Labels, Flags, Series }) {
    const isRows = Series[0].Mark === 'row';
    const isStacked = Series[0].Mark === 'stack' || isRows && Series.length > 1;
    const formats = [...new Set(Series.map((series) => series.Format))];
    const category = categoryAxis(Labels);
    const rowLabel = { color: colour('ink'), interval: 0, width: 110, overflow: 'truncate' };
    if (isRows) Object.assign(category, { inverse: true, axisLabel: rowLabel });
    return {
      tooltip: tooltip('axis', (items) => [
        `${items[0].name}  ${Flags[items[0].dataIndex]}`,
        ...items.filter((item) => item.data.text).map((item) => `${item.marker} ${item.seriesName}  ${item.data.text}`),
      ].join('\n')),
      legend: { show: Series.length > 1, data: Series.map((series) => series.Name), type: 'scroll', top: 0, left: 0,
        icon: 'roundRect', itemWidth: 12, itemHeight: 8, textStyle: muted },
      grid: { left: 0, right: isRows && !isStacked ? 92 : 4, top: Series.length > 1 ? 38 : 10, bottom: 0,
        outerBoundsMode: 'same', outerBoundsContain: 'axisLabel' },
      xAxis: isRows ? { ...valueAxis(formats[0], 0), ...(isStacked || { show: false, max: 'dataMax' }) }
        : [category, { ...category, show: false, axisPointer: { show: false } }],
      yAxis: isRows ? category : [...formats.map(valueAxis), { show: false, max: 1 }],
      series: Series.map((series) => ({
        name: series.Name, data: points(series, Labels), type: series.Mark === 'line' ? 'line' : 'bar',
        stack: isStacked ? 'total' : undefined,
        yAxisIndex: isRows ? 0 : formats.indexOf(series.Format), barMaxWidth: isRows ? 18 : 26,
        showSymbol: Labels.length < 15,
        itemStyle: { borderRadius: isStacked ? 0 : 2, opacity: series.Mark === 'bar' && Series.length > 1 ? 0.45 : 1 },
        label: { show: isRows && !isStacked, position: 'right', ...muted, formatter: ({ data }) => data.text },
      })).concat(Flags.some(Boolean) ? shades(Flags, formats.length) : []),
    };
  }

  let charts = [];
  function draw() {
    for (const chart of charts) {
      chart.getDom().remove();
      chart.dispose();
    }
    charts = [...document.querySelectorAll('[data-chart]')].map((plot) => {
      const data = JSON.parse(plot.dataset.chart);
      if (data.Series[0].Mark === 'row') plot.style.minHeight = `${Math.max(180, 30 * data.Labels.length + 50)}px`;
      const chart = echarts.init(plot.appendChild(document.createElement('div')));
      chart.setOption({
        animation: false, color: [1, 2, 3, 4, 5, 6, 7, 8].map((n) => colour(`series-${n}`)),
        textStyle: { fontFamily: style.fontFamily },
        ...(data.Series[0].Mark === 'ring' ? ring : axes)(data, plot.clientWidth),
      });
      return chart;
    });
  }

  draw();
  document.addEventListener('shown', draw);
  addEventListener('resize', () => charts.forEach((chart) => chart.resize()));
}
