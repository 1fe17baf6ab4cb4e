<workbook><sheet name="A" id="1"/><sheet name="B" state="hidden" id="1"/>
<si><t>text</t></si><si><r><rPr><vertAlign val="superscript"/></rPr><t>5_x000D__xD83D__xDE00_</t></r><rPh><t>a</t></rPh></si>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>retweets</t></is></c></row>
<row r="3"><c t="s"><v>1</v></c><c t="str"><f>A1</f><v>The quay is shut</v></c><c><v>1.2E3</v></c></row></workbook>
