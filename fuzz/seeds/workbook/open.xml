<content><style name="T"><text-properties text-position="super 58%"/><table-properties display="false"/></style>
<table name="A"><shapes/><table-row><table-cell><p>id</p></table-cell><table-cell><p>said</p></table-cell></table-row>
<table-row number-rows-repeated="2"><covered-table-cell value-type="float" value="4"/><table-cell number-columns-repeated="1">
<annotation><p>a</p></annotation><p>The quay is<s c="2"/>shut<tab/><span style-name="T">5</span><line-break/></p></table-cell></table-row></table></content>
