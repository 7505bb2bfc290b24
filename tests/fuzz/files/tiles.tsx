<tileset name="tiles" tilewidth="16" tileheight="16" margin="1" spacing="2">
 <image source="tiles.png" trans="ff00ff"/><tileoffset x="2" y="-3"/><tile id="1" class="solid"/>
</tileset>
