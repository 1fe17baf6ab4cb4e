<w:document xmlns:w="urn:w"><w:style w:styleId="A"><w:name w:val="heading 1"/><w:basedOn w:val="B"/></w:style>
<w:style w:styleId="B"><w:name w:val="Title"/><w:i/></w:style><w:body>
<w:p><w:pPr><w:pStyle w:val="A"/><w:outlineLvl w:val="9"/></w:pPr><w:r><w:t>Flood report</w:t></w:r></w:p>
<w:p><w:pPr><w:numId w:val="1"/><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:rStyle w:val="B"/><w:t>ارتفع الماء.</w:t><w:br/><w:tab/></w:r>
<w:del><w:r><w:t>old</w:t></w:r></w:del><w:txbxContent><w:p><w:r><w:b/><w:t>A box &amp; more.</w:t></w:r></w:p></w:txbxContent></w:p>
<w:tc><w:p><w:r><w:vanish w:val="0"/><w:t>Depth</w:t><w:noBreakHyphen/></w:r></w:p></w:tc></w:body></w:document>
